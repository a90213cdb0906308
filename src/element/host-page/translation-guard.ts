import type { LitElement, ReactiveController } from 'lit';

interface Lifted {
  readonly parent: Node;
  readonly nodes: readonly Node[];
  readonly text: string | null;
}

/**
 * Keeps texts changing under a page translator, which swaps text nodes for `<font>` elements. Lit
 * finds a text by its place, and would write to the `<font>` in vain. So the translator's changes
 * are undone for the length of each update, and made again wherever the text stayed the same.
 */
export class TranslationGuard implements ReactiveController {
  /** What the translator did to each element's children, in order. */
  readonly #changes = new Map<Node, MutationRecord[]>();
  #lifted: Lifted[] = [];
  #observer: MutationObserver | undefined;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.#note(this.#observer?.takeRecords() ?? []);
    this.#observer?.disconnect();
    for (const records of this.#changes.values()) [...records].reverse().forEach(undo);
    this.#lifted = [...this.#changes.keys()].map((parent) => ({
      parent,
      nodes: [...parent.childNodes],
      text: parent.textContent,
    }));
  }

  hostUpdated(): void {
    for (const lifted of this.#lifted.splice(0)) {
      const records = this.#changes.get(lifted.parent) ?? [];
      if (isUnchanged(lifted) && !records.some(movesAnElement)) records.forEach(redo);
      else this.#changes.delete(lifted.parent);
    }
    this.#observer ??= new MutationObserver((records) => this.#note(records));
    this.#observer.observe(this.host.renderRoot, { childList: true, subtree: true });
  }

  /** An element with no `<font>` was changed by the game itself, or is back in its own language. */
  #note(records: readonly MutationRecord[]): void {
    for (const record of records) {
      const { target } = record;
      if (isFont(target) || ![...target.childNodes].some(isFont)) this.#changes.delete(target);
      else this.#changes.set(target, [...(this.#changes.get(target) ?? []), record]);
    }
  }
}

const isFont = (node: Node): boolean => node.nodeName === 'FONT';

/** Such a change reaches beyond one element's children, so the translator must make it again. */
const movesAnElement = ({ removedNodes }: MutationRecord): boolean =>
  [...removedNodes].some((node) => node.nodeType === Node.ELEMENT_NODE && !isFont(node));

const isUnchanged = ({ parent, nodes, text }: Lifted): boolean =>
  parent.isConnected &&
  parent.textContent === text &&
  parent.childNodes.length === nodes.length &&
  nodes.every((node, index) => node === parent.childNodes[index]);

const undo = (record: MutationRecord): void => swap(record, record.addedNodes, record.removedNodes);
const redo = (record: MutationRecord): void => swap(record, record.removedNodes, record.addedNodes);

function swap({ target, nextSibling }: MutationRecord, out: NodeList, into: NodeList): void {
  for (const node of out) if (node.parentNode === target) target.removeChild(node);
  const before = nextSibling?.parentNode === target ? nextSibling : null;
  for (const node of into) target.insertBefore(node, before);
}
