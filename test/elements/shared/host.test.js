import { expect, fixture } from '@open-wc/testing';
import '../../../src/index.ts';
import { listen, mount, rendered } from '../../support/element.js';
import { markup, PLAYERS, playRound, timeless, until } from '../../support/players.js';
import { useFastTimers } from '../../support/timers.js';

for (const [tag, player] of Object.entries(PLAYERS)) {
  describe(`<${tag}> in a page that`, () => {
    const timers = useFastTimers();

    it('sets properties before the element is defined, uses them from the first deal', async () => {
      const template = document.createElement('template');
      template.innerHTML = markup(tag);
      const game = template.content.firstChild;
      Object.assign(game, { seed: 'early', rounds: '3', name: 'score' });
      const container = await fixture('<div></div>');
      const events = listen(container);
      container.append(game);
      expect(game.save()).to.include({ seed: 'early' });
      expect([game.rounds, game.getAttribute('name')]).to.eql([3, 'score']);
      await rendered(game);
      expect(events.of('game-start').length).to.be.at.most(1);
    });

    it('moves it to another parent, carries on unchanged', async () => {
      const { game, events, container } = await mount(markup(tag, '', ''));
      player.move(game);
      const state = timeless(game.state);
      events.length = 0;
      container.appendChild(document.createElement('section')).append(game);
      await rendered(game);
      expect(timeless(game.state)).to.eql(state);
      expect(events).to.eql([]);
      const round = (game.result?.round ?? 0) + 1;
      expect(await playRound(game)).to.include({ round });
    });

    it('appends and removes it in one task, runs no timer and emits nothing', async () => {
      const container = await fixture('<div></div>');
      container.innerHTML = markup(tag);
      const game = container.firstChild;
      const events = listen(game);
      game.remove();
      await rendered(game);
      expect(timers.pending.size).to.equal(0);
      expect(events).to.eql([]);
    });

    it('has two of it, keeps them apart', async () => {
      const [one, two] = [await mount(markup(tag)), await mount(markup(tag))];
      const untouched = timeless(two.game.state);
      await playRound(one.game);
      expect(timeless(two.game.state)).to.eql(untouched);
      expect(two.events.of('game-move')).to.eql([]);
    });

    if (!player.pause) return;

    it('removes it during a delay, waits, and then finishes just as it would have', async () => {
      const { game, events, container } = await mount(markup(tag));
      const heard = listen(game);
      player.pause(game);
      game.remove();
      await rendered(game);
      const [waiting, count] = [game.state, heard.length];
      expect(timers.pending.size).to.equal(0);

      const undisturbed = await mount(markup(tag));
      player.pause(undisturbed.game);
      const atOnce = undisturbed.events.length;
      await until(() => undisturbed.events.length > atOnce);
      await timers.pass(6000);
      expect([game.state, heard.length]).to.eql([waiting, count]);

      container.append(game);
      await until(() => events.length >= undisturbed.events.length);
      await timers.pass(6000);
      expect(events.types).to.eql(undisturbed.events.types);
      expect(timeless(game.state)).to.eql(timeless(undisturbed.game.state));
    });

    it('restarts it during a delay, leaves nothing of the old round', async () => {
      const { game, events } = await mount(markup(tag));
      const beginning = timeless(game.state);
      player.pause(game);
      game.restart();
      events.length = 0;
      await timers.pass(8000);
      expect(events).to.eql([]);
      expect(timeless(game.state)).to.eql(beginning);
    });
  });
}
