import { expect, fixture, nextFrame } from '@open-wc/testing';
import '../../src/entries/define/fl-fireworks.ts';

async function sky(style = '') {
  const box = await fixture(`<div style="position: relative; width: 300px; height: 200px; ${style}">
    <fl-fireworks></fl-fireworks>
  </div>`);
  const fireworks = box.firstElementChild;
  await fireworks.updateComplete;
  return { box, fireworks, canvas: fireworks.shadowRoot.querySelector('canvas') };
}

function hasGreenSpark(canvas) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return data.some((red, at) => at % 4 === 0 && red === 0 && data[at + 1] === 255);
}

describe('<fl-fireworks>', () => {
  it('covers its box, lets clicks through and holds no pixels until launched', async () => {
    const { box, canvas } = await sky();
    const { left, top } = box.getBoundingClientRect();
    expect([canvas.clientWidth, canvas.clientHeight, canvas.width]).to.eql([300, 200, 0]);
    expect(document.elementFromPoint(left + 50, top + 50) === box).to.equal(true);
  });

  it('paints sparks in its colour, then empties the canvas', async () => {
    const { fireworks, canvas } = await sky('--fl-fireworks-color: #0f0');
    const show = fireworks.launch();
    do await nextFrame();
    while (!hasGreenSpark(canvas));
    await show;
    expect(canvas.width).to.equal(0);
  });

  it('gives way to a second launch, and stops when removed', async () => {
    const { fireworks, canvas } = await sky();
    const [first, second] = [fireworks.launch(), fireworks.launch()];
    await first;
    expect(canvas.width).to.be.above(0);
    fireworks.remove();
    await nextFrame();
    await nextFrame();
    expect(canvas.width).to.equal(0);
    await second;
  });
});
