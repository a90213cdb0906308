/** The part of SCORM 1.2's run-time API that a game uses. */
interface Api {
  LMSInitialize(empty: ''): string;
  LMSGetValue(element: string): string;
  LMSSetValue(element: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

function apiOf(window: Window): Api | undefined {
  try {
    const { API } = window as { API?: Api };
    return API?.LMSInitialize ? API : undefined;
  } catch {
    // The window is of another origin, though one further up may be ours again.
    return undefined;
  }
}

const findInFrames = (window: Window): Api | undefined =>
  apiOf(window) ?? (window.parent === window ? undefined : findInFrames(window.parent));

function findApi(window: Window): Api | undefined {
  const opener: Window | null = window.opener ?? window.top?.opener;
  return findInFrames(window) ?? (opener?.parent ? findInFrames(opener) : undefined);
}

/** One session with a learning management system. The game goes on, whatever that answers. */
export class Lms {
  #isOpen = true;

  private constructor(private readonly api: Api) {}

  /** Looks in the frames around a window and around its opener. `undefined` if none answers. */
  static connect(window: Window): Lms | undefined {
    const api = findApi(window);
    const lms = api && new Lms(api);
    return lms && lms.#call(() => api.LMSInitialize('')) === 'true' ? lms : undefined;
  }

  get(element: string): string {
    return this.#call(() => this.api.LMSGetValue(element));
  }

  set(element: string, value: string | number): void {
    this.#call(() => this.api.LMSSetValue(element, String(value)));
  }

  commit(): void {
    this.#call(() => this.api.LMSCommit(''));
  }

  finish(): void {
    this.#call(() => this.api.LMSFinish(''));
    this.#isOpen = false;
  }

  #call(request: () => unknown): string {
    try {
      return this.#isOpen ? String(request() ?? '') : '';
    } catch (error) {
      console.warn('The LMS failed to answer.', error);
      return '';
    }
  }
}

/** A span of time as SCORM writes it: `HHHH:MM:SS`. */
export function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const pad = (value: number, digits: number): string =>
    String(Math.floor(value)).padStart(digits, '0');
  return `${pad(seconds / 3600, 4)}:${pad((seconds / 60) % 60, 2)}:${pad(seconds % 60, 2)}`;
}
