// One learner's attempts at a package, by Moodle's default rules. scorm-again checks each call.
import assert from 'node:assert/strict';
import { Scorm12API } from 'scorm-again/scorm12';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';

export class Moodle {
  isOnline = true;
  commits = 0;
  /** What the server has stored of each attempt, by element. */
  attempts = [{}];

  constructor(passMark = '') {
    this.passMark = String(passMark);
  }

  get tracks() {
    return this.attempts.at(-1);
  }

  /** The attempt's status, and the gradebook: the highest score of any attempt, whatever its status. */
  get standing() {
    const scores = this.attempts.map((tracks) => tracks[SCORE]).filter(Boolean);
    return [this.tracks[STATUS], scores.length ? Math.max(...scores) : undefined];
  }

  /** One field of each interaction. */
  interactions(field) {
    const at = (place) => this.tracks[`cmi.interactions.${place}.${field}`];
    const values = [];
    while (at(values.length) !== undefined) values.push(at(values.length));
    return values;
  }

  /** Gives the API of a sitting. A completed, passed or failed attempt reopens for review. */
  launch(mode = /^(completed|passed|failed)$/.test(this.tracks[STATUS]) ? 'review' : 'normal') {
    const api = new Scorm12API({
      logLevel: 5,
      mastery_override: true,
      autoCompleteLessonStatus: true,
    });
    api.loadFromFlattenedJSON({
      ...this.tracks,
      'cmi.core.lesson_mode': mode,
      'cmi.core.credit': mode === 'normal' ? 'credit' : 'no-credit',
      'cmi.student_data.mastery_score': this.passMark,
    });
    const values = {};
    const sent = { ...this.tracks };
    // Only changes are sent, and they count as sent whether or not they arrive.
    const send = () => {
      const changes = Object.entries(values).filter(([element, value]) => sent[element] !== value);
      Object.assign(sent, values);
      if (this.isOnline) Object.assign(this.tracks, Object.fromEntries(changes));
      this.commits++;
      return String(this.isOnline);
    };
    this.refused = [];
    return {
      LMSInitialize: () => api.LMSInitialize(''),
      LMSGetValue: (element) => api.LMSGetValue(element),
      LMSSetValue: (element, value) => {
        const answer = api.LMSSetValue(element, value);
        if (answer === 'true') values[element] = value;
        else this.refused.push([element, value]);
        return answer;
      },
      LMSCommit: send,
      LMSFinish: () => {
        api.LMSFinish('');
        values[STATUS] = api.cmi.core.lesson_status;
        return send();
      },
    };
  }

  newAttempt() {
    assert.match(this.tracks[STATUS], /^(completed|passed|failed)$/);
    this.attempts.push({});
  }
}
