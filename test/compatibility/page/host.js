/** The classic script doesn't export Lit, so this finds `LitElement` among a game's ancestors. */
function findLitElement(type = window.Fliperama.GameElement) {
  return Object.hasOwn(type, '_$litElement$') ? type : findLitElement(Object.getPrototypeOf(type));
}

const SHARED_MEMBERS = ['showing', 'done', 'result', 'outcomes'];

/** Runs a controller in a plain Lit element, and makes it what the tracer calls and reads. */
export function mountController(t, create, { members = [], events } = {}) {
  class Host extends findLitElement() {
    game = create(this);

    render() {
      return this.game.state.phase;
    }
  }
  customElements.define('own-host', Host);
  return t.mount('<own-host id="own"></own-host>', {
    subject: ({ game }) => game,
    members: [...SHARED_MEMBERS, ...members],
    events,
  });
}
