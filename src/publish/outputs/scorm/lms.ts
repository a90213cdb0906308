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

/** A harmless value that differs from this one, by the last part of the element's name. */
function otherValue(element: string, value: string): string {
  const others: Record<string, string> = {
    lesson_status: 'incomplete',
    raw: String(Math.abs(Number(value) - 1)),
    suspend_data: `${value} `,
    id: '-',
    type: 'choice',
    pattern: '',
    student_response: '',
    result: 'neutral',
  };
  return others[element.split('.').at(-1) ?? ''] ?? value;
}

/** One session with a learning management system. The game goes on, whatever that answers. */
export class Lms {
  #isOpen = true;
  #hasFailed = false;
  /** What has been set since the last commit that worked. */
  readonly #uncommitted = new Map<string, string>();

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

  /** Returns whether the value was taken. */
  set(element: string, value: string | number): boolean {
    this.#uncommitted.set(element, String(value));
    return this.#write(element, String(value));
  }

  /** Returns whether all that has been set is now stored. */
  commit(): boolean {
    const send = (): boolean => this.#call(() => this.api.LMSCommit(''), 'false') !== 'false';
    let isStored = send();
    // Moodle sends only what has changed, and takes a failed request's values for sent.
    if (isStored && this.#hasFailed) {
      this.#uncommitted.forEach((value, element) =>
        this.#write(element, otherValue(element, value)),
      );
      send();
      this.#uncommitted.forEach((value, element) => this.#write(element, value));
      isStored = send();
    }
    this.#hasFailed = !isStored;
    if (isStored) this.#uncommitted.clear();
    return isStored;
  }

  finish(): void {
    this.#call(() => this.api.LMSFinish(''));
    this.#isOpen = false;
  }

  #write(element: string, value: string): boolean {
    return this.#call(() => this.api.LMSSetValue(element, value), 'false') !== 'false';
  }

  #call(request: () => unknown, onFailure = ''): string {
    try {
      return this.#isOpen ? String(request() ?? '') : onFailure;
    } catch (error) {
      console.warn('The LMS failed to answer.', error);
      return onFailure;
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
