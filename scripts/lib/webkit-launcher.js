import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './static-server.js';

const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
};

/** With no graphics card, imitating one would be most of a run's work. */
const env = {
  ...process.env,
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
};

/** Runs Web Test Runner's pages, one at a time, in WebKitGTK. It needs a display, such as Xvfb. */
export class WebKitLauncher {
  name = 'WebKit';
  type = 'webdriver';
  concurrency = 1;
  #driver;
  #origin;
  #session;
  #active;
  #url;

  async initialize() {
    const port = await freePort();
    this.#origin = `http://127.0.0.1:${port}`;
    this.#driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });
    for (let tries = 0; tries < 100; tries++) {
      if (await fetch(`${this.#origin}/status`).catch(() => null)) break;
      await sleep(100);
    }
    this.#session = (await this.#send('POST', '/session', { capabilities: {} })).sessionId;
    await this.#command('/window/rect', { width: 1000, height: 900 });
  }

  async startSession(id, url) {
    this.#active = id;
    this.#url = url;
    await this.#command('/url', { url });
  }

  async stopSession() {
    this.#active = undefined;
    await this.#command('/url', { url: 'about:blank' });
    return { errors: [] };
  }

  isActive(id) {
    return this.#active === id;
  }

  getBrowserUrl() {
    return this.#url;
  }

  async stop() {
    if (this.#session) await this.#send('DELETE', `/session/${this.#session}`).catch(() => null);
    this.#driver?.kill();
  }

  sendMouseClick(_id, x, y) {
    const click = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    return this.#act('pointer', [{ type: 'pointerMove', x, y }, ...click]);
  }

  sendMouseMove(_id, x, y) {
    return this.#act('pointer', [{ type: 'pointerMove', x, y }]);
  }

  sendMouseDown() {
    return this.#act('pointer', [{ type: 'pointerDown', button: 0 }]);
  }

  sendMouseUp() {
    return this.#act('pointer', [{ type: 'pointerUp', button: 0 }]);
  }

  sendKeys(_id, keys) {
    const strokes = keys.flatMap((key) =>
      ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
    );
    return this.#act('key', strokes);
  }

  #act(type, actions) {
    return this.#command('/actions', { actions: [{ id: type, type, actions }] });
  }

  #command(path, body) {
    return this.#send('POST', `/session/${this.#session}${path}`, body);
  }

  async #send(method, path, body) {
    const response = await fetch(this.#origin + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKitWebDriver refused ${path}: ${value.message}`);
    return value;
  }
}
