import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Scorm12API } from 'scorm-again/scorm12';
import { reportHardPairs } from '../../src/publish/outputs/scorm/hard-pairs.ts';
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

it('hard pairs in any script, of any length, follow the interactions that are there', () => {
  const API = newApi();
  const lms = Lms.connect(windowWith({ API }));
  const deck = [
    { id: 'a', text: 'coração & cia' },
    { id: 'a', image: 'data:image/png;base64,AAAA' },
    { id: 'b', text: '犬'.repeat(300) },
  ];
  reportHardPairs(lms, ['b'], deck);
  reportHardPairs(lms, ['a'], deck);
  reportHardPairs(lms, ['pirate'], []);
  assert.deepEqual(
    Object.values(API.renderCMIToJSONObject().cmi.interactions).map((each) => [
      each.id,
      each.student_response,
    ]),
    [
      ['pair-2', '犬'.repeat(255)],
      ['pair-1-coracao-cia', 'coração & cia = data:image'],
      ['pair-pirate', 'pirate'],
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
