// The package's own entry is this file only in a browser, and its other builds import from Node.
declare module 'sql.js/dist/sql-wasm-browser.js' {
  export { default } from 'sql.js';
}
