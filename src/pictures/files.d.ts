/** Where each file of the library is. The package's build writes this module. */
export const files: Partial<Record<string, URL>>;
