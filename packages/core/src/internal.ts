/** For sibling packages only: nothing here is promised to stay. */
export * from "./elements.js";
export * from "./error-transfer.js";
export * from "./messages.js";
export { OPTIONS, type OptionRules } from "./option-table.js";
export { checkOptions } from "./options.js";
export * from "./queue.js";
export * from "./thenable.js";
export * from "./wait-options.js";
