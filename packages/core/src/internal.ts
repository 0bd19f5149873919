/** For sibling packages only: nothing here is promised to stay. */
export * from "./call-site.js";
export * from "./dispose.js";
export * from "./elements.js";
export * from "./error-origin.js";
export {
  childrenOf,
  type ErrorRecord,
  isError,
  recordErrors,
  restoreErrors,
} from "./error-records.js";
export * from "./error-transfer.js";
export * from "./messages.js";
export { OPTIONS, type OptionRules } from "./option-table.js";
export { checkOptions, warnOnce } from "./options.js";
export * from "./queue.js";
export * from "./thenable.js";
export * from "./wait-options.js";
