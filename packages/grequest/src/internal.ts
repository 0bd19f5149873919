/** For sibling packages only: nothing here is promised to stay. */
export { abandonRequests, incompleteRequestCount } from "./driver.js";
export { unreportedRequestErrors } from "./unreported.js";
