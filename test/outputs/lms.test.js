import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Scorm12API } from 'scorm-again/scorm12';
import { writeInteractions } from '../../src/publish/outputs/scorm/interactions.ts';
import { Lms, timespan } from '../../src/publish/outputs/scorm/lms.ts';

const newApi = () => new Scorm12API({ logLevel: 5 });

/** A window with these members, in a frame of `parent` or else at the top. */
function windowWith(members, parent) {
  return Object.assign(members, { parent: parent ?? members, top: parent?.top ?? members });
}

const ofAnotherOrigin = (parent) =>
  windowWith(
    {
      get API() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    },
    parent,
  );

it('the LMS is found past a frame of another origin, and from a window that it opened', () => {
  for (const lessonIn of [
    (lms) => windowWith({}, ofAnotherOrigin(lms)),
    (lms) => windowWith({ opener: windowWith({}, lms) }),
    (lms) => windowWith({}, windowWith({ opener: lms })),
  ]) {
    const API = newApi();
    Lms.connect(lessonIn(windowWith({ API }))).set('cmi.core.score.raw', 80);
    assert.equal(API.cmi.core.score.raw, '80');
  }
});

it('an LMS that is absent, refuses or fails is as good as none', (test) => {
  test.mock.method(console, 'warn', () => {});
  for (const API of [
    undefined,
    {},
    { LMSInitialize: () => 'false' },
    { LMSInitialize: assert.fail },
  ]) {
    assert.equal(Lms.connect(windowWith({}, windowWith({ API }))), undefined);
  }
});

it('items in any script, of any length, make interactions that an LMS takes', () => {
  const API = newApi();
  const long = '犬'.repeat(300);
  writeInteractions(Lms.connect(windowWith({ API })), {
    items: [
      { id: 'dog', prompt: 'dog', answer: 'cão', outcome: 'almost', given: 'cao' },
      { id: 'cat', prompt: 'cat', answer: 'gato', outcome: 'unseen' },
      { id: 'pé & 5%', prompt: 'pé', answer: 'foot', outcome: 'right' },
      { id: long, prompt: long, answer: long, outcome: 'wrong', given: long },
    ],
  });
  assert.deepEqual(
    Object.values(API.renderCMIToJSONObject().cmi.interactions).map((each) => [
      each.id,
      each.student_response,
      each.result,
    ]),
    [
      ['dog', 'cao', '0.5'],
      ['p%C3%A9%20&%205%25', 'foot', 'correct'],
      ['item-4', '犬'.repeat(255), 'wrong'],
    ],
  );
});

it('time is written as SCORM’s timespan', () => {
  assert.deepEqual([0, 59_600, 3_725_000].map(timespan), [
    '0000:00:00',
    '0000:01:00',
    '0001:02:05',
  ]);
});
