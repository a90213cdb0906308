import { expect } from '@open-wc/testing';
import '../../../src/index.ts';
import { mount } from '../../support/element.js';

const FORMAT_1 = await (await fetch('/test/fixtures/format-1.json')).json();

describe('a record saved in Node, in format 1,', () => {
  for (const [name, { record, state }] of Object.entries(FORMAT_1)) {
    it(`of ${name} opens to the same state in this browser`, async () => {
      const { game, events } = await mount(`<${record.game} register="off"></${record.game}>`);
      Object.assign(game, record.options, { seed: record.seed });
      expect(game.load(record)).to.equal(true);
      expect(game.state).to.eql(state);
      const saved = game.save();
      // An option that came later is written with its default.
      expect(saved).to.eql({ ...record, options: { ...saved.options, ...record.options } });
      expect(events.of('game-error')).to.eql([]);
    });
  }
});
