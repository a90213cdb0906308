// The installed Firefox, behind the few calls of Playwright's that the tests of saving use.
// Playwright itself drives only a build of its own.
import { launch } from 'puppeteer-core';
import { findOnPath } from '../../scripts/lib/browsers.js';

export async function launchFirefox() {
  const executablePath = findOnPath('firefox', 'firefox-esr');
  const browser = await launch({ browser: 'firefox', executablePath });
  return {
    newContext: async ({ viewport }) => new Context(await browser.createBrowserContext(), viewport),
    close: () => browser.close(),
  };
}

class Context {
  #context;
  #viewport;
  #timeout;
  #initScripts = [];
  #pageListeners = [];

  constructor(context, viewport) {
    this.#context = context;
    this.#viewport = viewport;
  }

  setDefaultTimeout(timeout) {
    this.#timeout = timeout;
  }

  addInitScript(script, argument) {
    this.#initScripts.push([script, argument]);
  }

  on(_page, listener) {
    this.#pageListeners.push(listener);
  }

  async newPage() {
    const tab = await this.#context.newPage();
    tab.setDefaultTimeout(this.#timeout);
    await tab.setViewport(this.#viewport);
    for (const script of this.#initScripts) await tab.evaluateOnNewDocument(...script);
    const page = {
      context: () => this,
      on: (type, listener) => tab.on(type, listener),
      url: () => tab.url(),
      goto: (url) => tab.goto(url),
      reload: () => tab.reload(),
      bringToFront: () => tab.bringToFront(),
      evaluate: (script, argument) => tab.evaluate(script, argument),
      waitForFunction: (script, argument) => tab.waitForFunction(script, { polling: 20 }, argument),
      locator: (selector) => ({
        evaluate: (script, argument) => tab.$eval(`pierce/${selector}`, script, argument),
        click: () => tab.click(`pierce/${selector}`),
      }),
    };
    for (const listener of this.#pageListeners) listener(page);
    return page;
  }

  close() {
    return this.#context.close();
  }
}
