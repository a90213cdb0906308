import { expect, nextFrame, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../src/entries/define/fortune-wheel.ts';
import {
  buttonNamed,
  click,
  find,
  findAll,
  mount,
  part,
  parts,
  press,
  rendered,
  textOf,
} from '../support/element.js';
import { nextEvent } from '../support/players.js';

const PRIZES = `
  <span data-id="ten" data-weight="5" data-code="TEN-OFF">10% off</span>
  <span data-id="ship" data-weight="3" data-code="SHIP">Free shipping</span>
  <span data-id="none" data-weight="2" data-outcome="loss">No luck</span>`;

const spans = (words) => words.map((each) => `<span>${each}</span>`).join('');
const numbered = (count) => spans(Array.from({ length: count }, (_, index) => `Pupil ${index}`));
const wheel = (attributes = '', children = '') =>
  mount(
    `<fortune-wheel ${attributes} seed="fair" duration="40" style="width: 400px">${children}</fortune-wheel>`,
  );

async function spun(game, start = () => game.spin()) {
  const ended = nextEvent(game, 'game-end');
  await start();
  const detail = await ended;
  await rendered(game);
  return detail;
}

/** The page's coordinates of a point at a bearing from the wheel's middle, and a share of its radius. */
function pointOn(game, degrees, share = 0.6) {
  const { left, top, width } = part(game, 'rim').getBoundingClientRect();
  const [radius, angle] = [width / 2, (degrees * Math.PI) / 180];
  return [
    left + radius * (1 + share * Math.sin(angle)),
    top + radius * (1 - share * Math.cos(angle)),
  ];
}

/** The id of the slice that is drawn at the pointer's tip. */
function underPointer(game) {
  const { left, width, bottom } = part(game, 'pointer').getBoundingClientRect();
  const tip = new DOMPoint(left + width / 2, bottom);
  const { a, b } = new DOMMatrix(getComputedStyle(part(game, 'wheel')).transform);
  const [x, y] = pointOn(game, 0, 0);
  const scale = 200 / part(game, 'wheel').offsetWidth;
  const point = new DOMMatrix([a, -b, b, a, 0, 0])
    .scale(scale)
    .translate(-x, -y)
    .transformPoint(tip);
  const onDisc = Object.assign(find(game, '.disc svg').createSVGPoint(), {
    x: point.x,
    y: point.y,
  });
  return findAll(game, '.wedge').find((wedge) => wedge.isPointInFill(onDisc)).parentNode.dataset.id;
}

describe('<fortune-wheel>', () => {
  it('has slices of its own, named in its language, and spins by key', async () => {
    const { game } = await wheel('lang="pt-BR"');
    expect(parts(game, 'slice').map(textOf)).to.include('🍿 Pipoca').and.have.length(8);
    part(game, 'spin').focus();
    const { prize } = await spun(game, () => press('Enter'));
    expect(game.state).to.include({ phase: 'idle', prize });
    expect(textOf(part(game, 'status'))).to.match(/^Você ganhou: \p{L}/u);
    expect(game.shadowRoot.activeElement).to.equal(part(game, 'spin'));
  });

  for (const [name, attributes, children] of [
    ['weighted prizes', '', PRIZES],
    ['equal prizes, right to left', 'slices="equal" dir="rtl"', PRIZES],
    ['a hundred names that leave', 'remove-winner', numbered(100)],
    ['a thousand names', 'remove-winner', numbered(1000)],
  ]) {
    it(`rests with the pointer in the slice won, among ${name}`, async () => {
      const { game } = await wheel(attributes, children);
      for (let round = 0; round < 5; round++) {
        const { prize } = await spun(game);
        expect(underPointer(game)).to.equal(prize);
        expect(textOf(part(game, 'prize'))).to.equal(
          textOf(game.querySelector(`[data-id="${prize}"]`) ?? { textContent: prize }),
        );
      }
    });
  }

  it('ends its animation on the slice won, and passes the names by on the plaque', async () => {
    const { game } = await wheel('duration="60000"', numbered(80));
    const other = await wheel('', numbered(80));
    const { prize } = await spun(other.game);
    game.spin();
    await rendered(game);
    const moving = ['.disc', '.names'].flatMap((selector) => find(game, selector).getAnimations());
    for (const animation of moving) animation.finish();
    expect(underPointer(game)).to.equal(prize);
    const { top, bottom } = part(game, 'prize').getBoundingClientRect();
    const shown = findAll(game, '.names p').filter((line) => {
      const { y, height } = line.getBoundingClientRect();
      return y + height / 2 > top && y + height / 2 < bottom;
    });
    expect(shown.map(textOf)).to.eql([prize]);
  });

  for (const count of [2, 3, 12, 60]) {
    it(`has ${count} labels whole, inside the rim, of 9 px or more and never upside down`, async () => {
      const { game } = await wheel('', numbered(count));
      await spun(game);
      await nextFrame();
      const { width } = part(game, 'rim').getBoundingClientRect();
      const turned = new DOMMatrix(getComputedStyle(part(game, 'wheel')).transform);
      parts(game, 'slice').forEach((slice, index) => {
        expect(textOf(slice)).to.equal(`Pupil ${index}`);
        const words = slice.querySelector('[font-size]');
        expect((words.getAttribute('font-size') * width) / 200).to.be.at.least(9);
        const { a, b } = words.getCTM();
        expect(turned.transformPoint({ x: a, y: b }).x).to.be.at.least(-1e-6);
        const box = slice.querySelector('.label').getBBox();
        expect(Math.max(-box.x, -box.y, box.x + box.width, box.y + box.height)).to.be.below(84);
      });
    });
  }

  it('shows the true odds of equal slices at one press', async () => {
    const { game } = await wheel('slices="equal"', PRIZES);
    expect(game.odds).to.eql([
      { id: 'ten', chance: 0.5 },
      { id: 'ship', chance: 0.3 },
      { id: 'none', chance: 0.2 },
    ]);
    await click(part(game, 'show-odds'));
    expect(findAll(game, '.odds li').map(textOf)).to.eql([
      '10% off 50%',
      'Free shipping 30%',
      'No luck 20%',
    ]);
    game.remote = true;
    await rendered(game);
    expect([game.odds, find(game, '.odds b')]).to.eql([null, null]);
  });

  it('paints a slice in its own colour with words that read on it, and names one that is none', async () => {
    const children =
      '<b data-color="navy">A</b><b data-color="#fe9">B</b><b data-color="gren">C</b>';
    const { game, events } = await wheel('', children);
    const fills = (selector) => findAll(game, selector).map((each) => getComputedStyle(each).fill);
    expect(fills('.wedge').slice(0, 2)).to.eql(['rgb(0, 0, 128)', 'rgb(255, 238, 153)']);
    expect(fills('.label').slice(0, 2)).to.eql(['rgb(255, 255, 255)', 'rgb(0, 0, 0)']);
    expect(
      events
        .of('game-error')
        .map(({ message }) => message)
        .join(),
    ).to.include('slice 3 ("C")');
  });

  for (const [children, cause] of [
    ['<b>Hat</b><b data-weight="-1">Pen</b>', /Entry 2 \(“Pen”\).* chance/],
    ['<b>Hat</b><b data-weight="">Pen</b>', /Entry 2 \(“Pen”\).* chance/],
    ['<b>Hat</b><b data-outcome="lose">Pen</b>', /Entry 2 \(“Pen”\).* outcome/],
    ['<b>Hat</b>', /this list has 1\./],
    [numbered(1001), /this list has 1,?001\./],
  ]) {
    it(`takes no address and gives no prize with ${children.slice(0, 45)}`, async () => {
      const { game, events } = await wheel('ask="email"', children);
      expect(events.of('game-error')[0].message).to.match(cause);
      expect(textOf(part(game, 'refusal'))).to.match(cause);
      expect([game.signUp({ email: 'ana@example.com' }), game.spin()]).to.eql([false, false]);
      expect([game.odds, ...parts(game, 'slice'), ...parts(game, 'form')]).to.eql([null]);
    });
  }

  it('shows a picture’s name in its place if it won’t load, and words as text', async () => {
    const { game, events } = await wheel('', '<img src="/none.png" alt="Hat"><b>&lt;i&gt;Pen</b>');
    if (!events.of('game-error').length) await nextEvent(game, 'game-error');
    await rendered(game);
    expect(parts(game, 'slice').map(textOf)).to.eql(['Hat', '<i>Pen']);
  });
});

describe('<fortune-wheel> as a promotion', () => {
  afterEach(() => localStorage.clear());

  const FIELDS = `<div slot="register">
    <input type="checkbox" name="consent" value="yes" required><input type="checkbox" name="news">
    <select name="size"><option>S</option><option selected>M</option></select>
    <input type="checkbox" name="likes" value="tea" checked><input type="checkbox" name="likes" value="jam" checked>
    <input type="hidden" name="campaign" value="may"><input name="off" value="x" disabled><input value="nameless">
  </div>`;

  it('asks for an e-mail, and adds the author’s own fields as a form would', async () => {
    const { game, events } = await wheel('ask="email"', PRIZES + FIELDS);
    expect(findAll(game, 'form input').map(({ type }) => type)).to.eql(['email']);
    await click(find(game, '#email'));
    await sendKeys({ type: 'ana@example' });
    await press('Enter');
    expect(textOf(find(game, '#email-fault'))).to.include('name@example.com');
    await sendKeys({ type: '.com' });
    await press('Enter');
    expect(game.state.phase).to.equal('register');

    game.querySelector('[name=consent]').click();
    await click(find(game, 'form button'));
    expect(events.of('player-register')[0]).to.deep.include({
      email: 'ana@example.com',
      fields: { consent: 'yes', size: 'M', likes: ['tea', 'jam'], campaign: 'may' },
    });
  });

  it('returns a refused player to what they typed, and leaves none of it after signOut', async () => {
    const { game } = await wheel('ask="email"', PRIZES + FIELDS);
    game.resolveSpin = () => ({ refuse: '<b>Once</b> only.' });
    game.querySelector('[name=consent]').click();
    game.signUp({ email: 'ana@example.com' });
    await rendered(game);
    await click(part(game, 'spin'));
    await rendered(game);
    expect(textOf(part(game, 'status'))).to.equal('<b>Once</b> only.');
    expect(game.shadowRoot.activeElement).to.include({ id: 'email', value: 'ana@example.com' });

    game.signOut();
    await rendered(game);
    expect([find(game, '#email').value, game.querySelector('[name=consent]').checked]).to.eql([
      '',
      false,
    ]);
    expect(textOf(part(game, 'status'))).not.to.include('Once');
  });

  it('leaves a player’s code nowhere in the game after signOut', async () => {
    const { game } = await wheel('', '<i data-code="ANAS-CODE">Mug</i>'.repeat(2));
    await spun(game);
    await waitUntil(() => textOf(find(game, '#live-region')).includes('ANAS-CODE'), '', {
      timeout: 10_000,
    });
    game.signOut();
    await rendered(game);
    expect(game.shadowRoot.innerHTML).not.to.include('ANAS-CODE');
  });

  it('shows a coupon, and says to keep it only if it isn’t saved', async () => {
    const notes = [];
    for (const persist of ['', 'persist="coupon"']) {
      const { game } = await wheel(`rounds="1" ${persist}`, PRIZES);
      const { code } = await spun(game);
      expect(part(game, 'code').textContent).to.equal(code);
      notes.push(/Keep this code/.test(textOf(part(game, 'coupon'))));
    }
    expect(notes).to.eql([true, false]);
  });

  it('has a main button that copies the code, on a ticket that names the prize', async () => {
    const { game } = await wheel('rounds="1"', PRIZES);
    part(game, 'spin').focus();
    const { prize } = await spun(game, () => press('Enter'));
    expect(findAll(game, '.primary')).to.eql([part(game, 'copy-code')]);
    expect(game.shadowRoot.activeElement).to.equal(part(game, 'copy-code'));
    expect(textOf(part(game, 'coupon'))).to.include(
      textOf(game.querySelector(`[data-id=${prize}]`)),
    );
  });

  async function inForm(attributes, children = PRIZES) {
    const { game, container } = await mount(
      `<form><fortune-wheel name="entry" persist="form" seed="fair" duration="40" ${attributes}>${children}</fortune-wheel></form>`,
      'fortune-wheel',
    );
    const form = container.firstChild;
    return { game, form, sent: () => JSON.parse(new FormData(form).get('entry')) };
  }

  it('sends a finished game’s prize after a reload only with the details that won it', async () => {
    const attributes = 'ask="email" required rounds="1"';
    const first = await inForm(attributes);
    first.game.signUp({ email: 'ana@example.com' });
    const { code } = await spun(first.game);

    const { game, form, sent } = await inForm(attributes);
    expect([form.checkValidity(), sent()]).to.eql([false, null]);
    game.signUp({ email: 'bob@example.com' });
    await rendered(game);
    expect([form.checkValidity(), sent()]).to.eql([false, null]);
    expect(textOf(part(game, 'status'))).to.include('aren’t the details');
    expect(game.shadowRoot.textContent).not.to.include(code);

    game.signUp({ email: 'ana@example.com' });
    await rendered(game);
    expect([form.checkValidity(), sent().code, sent().player.email]).to.eql([
      true,
      code,
      'ana@example.com',
    ]);
  });

  it('lets a returning player send the page’s form, and asks the next for consent', async () => {
    const first = await inForm('ask="name" required', PRIZES + FIELDS);
    first.game.querySelector('[name=consent]').click();
    first.game.signUp({ name: 'Ana Souza' });
    await spun(first.game);

    const { game, form, sent } = await inForm('ask="name" required', PRIZES + FIELDS);
    expect([form.checkValidity(), sent().player.name]).to.eql([true, 'Ana Souza']);
    game.signOut();
    expect(game.signUp({ name: 'Bob Lima' })).to.equal(false);
    game.querySelector('[name=consent]').click();
    expect([game.signUp({ name: 'Bob Lima' }), sent(), game.result]).to.eql([true, null, null]);
  });

  it('puts names back in mid-game once that is confirmed, but never prizes', async () => {
    const { game } = await wheel('remove-winner', numbered(3));
    await spun(game);
    await click(buttonNamed(game, 'Put everyone back'));
    expect(game.state.slices).to.have.length(2);
    await click(buttonNamed(game, 'Yes'));
    expect(game.state.slices).to.have.length(3);
    expect(parts((await wheel('remove-winner', PRIZES)).game, 'restart')).to.eql([]);
  });

  it('has every coupon in the ending too', async () => {
    const { game } = await wheel('remove-winner', PRIZES);
    while (!game.state.finished) await spun(game);
    await click(buttonNamed(game, 'See the result'));
    const codes = findAll(game, '[part=summary] [part=code]').map(textOf);
    expect(codes).to.have.members(['TEN-OFF', 'SHIP']);
  });
});

describe("<fortune-wheel>'s result", () => {
  for (const [attributes, words] of [
    ['', 'The wheel chose'],
    ['ask="email" player-name="Ana"', 'You won'],
  ]) {
    it(`of plain slices says "${words}" with ${attributes || 'no form'}`, async () => {
      const { game } = await wheel(attributes, spans(['Cake', 'Tea']));
      const { prize } = await spun(game);
      expect(textOf(part(game, 'status'))).to.equal(`${words}: ${prize}`);
    });
  }
});
