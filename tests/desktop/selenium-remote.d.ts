// Selenium's types give this module a path that Node cannot import.
declare module 'selenium-webdriver/remote/index.js' {
  export * from 'selenium-webdriver/remote.js';
}
