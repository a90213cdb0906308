// Joins every element test, to skip the games that the run leaves out. Web Test Runner would count
// a test that Mocha's own filter passes over as failed.
const { GAME } = window.testSettings;

before(function () {
  this.test.parent.eachTest((test) => {
    const title = test.fullTitle();
    if (GAME && !title.match(GAME)) test.pending = true;
  });
});
