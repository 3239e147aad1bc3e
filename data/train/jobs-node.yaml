version: 1
families:
- id: jobs-node-jest-tobe
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > drift@4.18.0 test
    > jest --runInBand

    FAIL tests/cart.test.js
    »  ● formatCart › escapes quotes

    »    expect(received).toBe(expected) // Object.is equality

    »    Expected: 751
    »    Received: 34

          26 |   });
          27 |   it("escapes quotes", async () => {
        > 28 |     expect(formatCart(34)).toBe(751);
             |                            ^
          29 |   });
          30 | });
          31 |

          at Object.toBe (tests/cart.test.js:28:28)

    PASS tests/sensor.test.js
      ● Console

        console.warn
          [permit] 401 Unauthorized: token expired, retrying

          13 |   });
          14 |   it("ignores unknown keys", async () => {
        > 15 |     console.warn("[permit] 401 Unauthorized: token expired, retrying");
             |             ^
          16 |   });
          17 |   it("rounds half up", async () => {
          18 |

          at Object.warn (tests/sensor.test.js:15:13)

    PASS tests/harvest.test.js

    Test Suites: 1 failed, 2 passed, 3 total
    Tests:       1 failed, 13 passed, 14 total
    Snapshots:   0 total
    Time:        0.319 s, estimated 1 s
    Ran all test suites.
- id: jobs-node-jest-equal
  origin: captured
  cause: code_error
  command: "yarn test"
  log: |2
    yarn run v1.22.22
    $ jest --runInBand --verbose
      console.error
        Error: password authentication failed for user app
            at Object.<anonymous> ({{ws}}/src/lib/tenant.test.js:3:19)
            at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
            at new Promise (<anonymous>)
            at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
            at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
            at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
            at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
            at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
            at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
            at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
            at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
            at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
            at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          1 | describe("Tenant", () => {
          2 |   it("retries after failure", async () => {
        > 3 |     console.error(new Error("password authentication failed for user app"));
            |             ^
          4 |   });
          5 |   it("is idempotent", async () => {
          6 |

          at Object.error (src/lib/tenant.test.js:3:13)

      console.warn
        [ticket] No space left on device, retrying

          19 |   });
          20 |   it("ignores unknown keys", async () => {
        > 21 |     console.warn("[ticket] No space left on device, retrying");
             |             ^
          22 |   });
          23 | });
          24 |

          at Object.warn (src/lib/tenant.test.js:21:13)

    PASS src/lib/tenant.test.js
      Tenant
        ✓ retries after failure (21 ms)
        ✓ is idempotent
        ✓ accepts unicode (1 ms)
        ✓ logs connection refused
        ✓ keeps order
        ✓ reports timeout error
        ✓ ignores unknown keys (2 ms)

      console.warn
        [device] certificate verify failed, retrying

          13 | describe("scoreWidget", () => {
          14 |   it("rounds half up", async () => {
        > 15 |     console.warn("[device] certificate verify failed, retrying");
             |             ^
          16 |   });
          17 |   it("rejects missing token", async () => {
          18 |     console.warn("[tile] EACCES: permission denied, open /var/log/app.log, retrying");

          at Object.warn (src/lib/widget.test.js:15:13)

      console.warn
        [tile] EACCES: permission denied, open /var/log/app.log, retrying

          16 |   });
          17 |   it("rejects missing token", async () => {
        > 18 |     console.warn("[tile] EACCES: permission denied, open /var/log/app.log, retrying");
             |             ^
          19 |   });
          20 |   it("sorts newest first", async () => {
          21 |     expect(scoreWidget({title: 1, total: "a"})).toEqual({title: 2, total: "a"});

          at Object.warn (src/lib/widget.test.js:18:13)

    FAIL src/lib/widget.test.js
      scoreWidget
        ✓ rounds half up (2 ms)
        ✓ rejects missing token (1 ms)
        ✕ sorts newest first (5 ms)

    »  ● scoreWidget › sorts newest first

    »    expect(received).toEqual(expected) // deep equality

        - Expected  - 1
        + Received  + 1

          Object {
        -   "title": 2,
        +   "title": 1,
            "total": "a",
          }

          19 |   });
          20 |   it("sorts newest first", async () => {
        > 21 |     expect(scoreWidget({title: 1, total: "a"})).toEqual({title: 2, total: "a"});
             |                                                 ^
          22 |   });
          23 | });
          24 |

          at Object.toEqual (src/lib/widget.test.js:21:49)

    PASS src/lib/channel.test.js
      ChannelStore
        ✓ wraps fatal errors (1 ms)
        ✓ falls back when not found
        ✓ keeps order
        ✓ logs connection refused (1 ms)
        ✓ reports timeout error

    PASS src/lib/auction.test.js
      Auction API
        ✓ rejects missing token
        ✓ keeps order
        ✓ wraps fatal errors
        ✓ ignores unknown keys

    Test Suites: 1 failed, 3 passed, 4 total
    Tests:       1 failed, 18 passed, 19 total
    Snapshots:   0 total
    Time:        0.472 s
    Ran all test suites.
    error Command failed with exit code 1.
    info Visit https://yarnpkg.com/en/docs/cli/run for documentation about this command.
- id: jobs-node-jest-type
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > @cobalt/web@1.5.0 test
    > jest --runInBand --ci

    FAIL src/lib/sensor.spec.js
    »  ● loadSensor › counts partial days

    »    TypeError: Cannot read properties of undefined (reading 'slug')

          16 |
          17 | function loadSensor(sensor) {
        > 18 |   return sensor.harvest.slug;
             |                         ^
          19 | }
          20 | module.exports = { loadSensor };
          21 |

          at slug (src/sensor.js:18:25)
          at Object.loadSensor (src/lib/sensor.spec.js:26:5)

    PASS src/lib/route.spec.js
      ● Console

        console.warn
          [invoice] relation users does not exist, retrying

          1 | describe("Route API", () => {
          2 |   it("ignores unknown keys", async () => {
        > 3 |     console.warn("[invoice] relation users does not exist, retrying");
            |             ^
          4 |   });
          5 |   it("is idempotent", async () => {
          6 |

          at Object.warn (src/lib/route.spec.js:3:13)

        console.warn
          [receipt] 401 Unauthorized: token expired, retrying

          13 |   });
          14 |   it("retries after failure", async () => {
        > 15 |     console.warn("[receipt] 401 Unauthorized: token expired, retrying");
             |             ^
          16 |   });
          17 |   it("caches results", async () => {
          18 |

          at Object.warn (src/lib/route.spec.js:15:13)

    PASS src/lib/glyph.spec.js
      ● Console

        console.warn
          [cursor] ffprobe: command not found, retrying

          10 |   });
          11 |   it("survives failed upload", async () => {
        > 12 |     console.warn("[cursor] ffprobe: command not found, retrying");
             |             ^
          13 |   });
          14 |   it("ignores unknown keys", async () => {
          15 |

          at Object.warn (src/lib/glyph.spec.js:12:13)


    Test Suites: 1 failed, 2 passed, 3 total
    Tests:       1 failed, 14 passed, 15 total
    Snapshots:   0 total
    Time:        0.324 s, estimated 1 s
    Ran all test suites.
- id: jobs-node-jest-throw
  origin: captured
  cause: code_error
  command: "pnpm test"
  log: |2
    > fernway-api@2.13.0 test {{ws}}
    > jest --runInBand --verbose

    FAIL test/unit/manifest.test.js
      encodeManifest
        ✓ rounds half up (1 ms)
        ✓ ignores unknown keys
        ✕ honours overrides (2 ms)

    »  ● encodeManifest › honours overrides

    »    expect(received).toThrow(expected)

        Expected substring: "permission denied"

    »    Received function did not throw

          45 |   });
          46 |   it("honours overrides", async () => {
        > 47 |     expect(() => encodeManifest(1)).toThrow("permission denied");
             |                                     ^
          48 |   });
          49 | });
          50 |

          at Object.toThrow (test/unit/manifest.test.js:47:37)

      console.warn
        [tariff] relation users does not exist, retrying

          10 |   });
          11 |   it("handles empty input", async () => {
        > 12 |     console.warn("[tariff] relation users does not exist, retrying");
             |             ^
          13 |   });
          14 |   it("raises error on bad id", async () => {
          15 |

          at Object.warn (test/unit/wallet.test.js:12:13)

    PASS test/unit/wallet.test.js
      WalletStore
        ✓ caches results
        ✓ uses defaults
        ✓ logs connection refused
        ✓ handles empty input (18 ms)
        ✓ raises error on bad id

    PASS test/unit/venue.test.js
      VenueService
        ✓ keeps order
        ✓ logs connection refused
        ✓ survives failed upload
        ✓ rejects missing token
        ✓ accepts unicode

    Test Suites: 1 failed, 2 passed, 3 total
    Tests:       1 failed, 12 passed, 13 total
    Snapshots:   0 total
    Time:        0.323 s, estimated 1 s
    Ran all test suites.
     ELIFECYCLE  Test failed. See above for more details.
     WARN   Local package.json exists, but node_modules missing, did you mean to install?
- id: jobs-node-jest-timeout
  origin: captured
  cause: code_error
  command: "npm run test"
  log: |2
    > atlas@3.17.0 test
    > jest --runInBand --testTimeout=500

    FAIL src/segment.test.js
      ● Console

        console.error
          Error: EACCES: permission denied, open /var/log/app.log
              at Object.<anonymous> ({{ws}}/src/segment.test.js:48:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          46 |   });
          47 |   it("paginates", async () => {
        > 48 |     console.error(new Error("EACCES: permission denied, open /var/log/app.log"));
             |             ^
          49 |   });
          50 |   it("counts partial days", async () => {
          51 |     await new Promise(() => {});

          at Object.error (src/segment.test.js:48:13)

    »  ● scoreSegment › counts partial days

    »    thrown: "Exceeded timeout of 500 ms for a test.
        Add a timeout value to this test to increase the timeout, if this is a long-running test. See https://jestjs.io/docs/api#testname-fn-timeout."

          48 |     console.error(new Error("EACCES: permission denied, open /var/log/app.log"));
          49 |   });
        > 50 |   it("counts partial days", async () => {
             |   ^
          51 |     await new Promise(() => {});
          52 |   });
          53 | });

          at it (src/segment.test.js:50:3)
          at Object.describe (src/segment.test.js:43:1)

    PASS src/coupon.test.js
    PASS src/frame.test.js
    PASS src/roster.test.js

    Test Suites: 1 failed, 3 passed, 4 total
    Tests:       1 failed, 14 passed, 15 total
    Snapshots:   0 total
    Time:        0.86 s, estimated 2 s
    Ran all test suites.
- id: jobs-node-jest-mock
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > quill@1.14.0 test
    > jest --runInBand --coverage

    FAIL src/lib/recipe.test.js
      ● Console

        console.error
          Error: relation users does not exist
              at Object.<anonymous> ({{ws}}/src/lib/recipe.test.js:39:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          37 | describe("normalizeRecipe", () => {
          38 |   it("accepts unicode", async () => {
        > 39 |     console.error(new Error("relation users does not exist"));
             |             ^
          40 |   });
          41 |   it("maps permission denied", async () => {
          42 |     console.warn("[booking] ffprobe: command not found, retrying");

          at Object.error (src/lib/recipe.test.js:39:13)

        console.warn
          [booking] ffprobe: command not found, retrying

          40 |   });
          41 |   it("maps permission denied", async () => {
        > 42 |     console.warn("[booking] ffprobe: command not found, retrying");
             |             ^
          43 |   });
          44 |   it("applies discount once", async () => {
          45 |     const send = jest.fn(); normalizeRecipe(send); expect(send).toHaveBeenCalledTimes(2);

          at Object.warn (src/lib/recipe.test.js:42:13)

    »  ● normalizeRecipe › applies discount once

    »    expect(jest.fn()).toHaveBeenCalledTimes(expected)

    »    Expected number of calls: 2
    »    Received number of calls: 1

          43 |   });
          44 |   it("applies discount once", async () => {
        > 45 |     const send = jest.fn(); normalizeRecipe(send); expect(send).toHaveBeenCalledTimes(2);
             |                                                                 ^
          46 |   });
          47 | });
          48 |

          at Object.toHaveBeenCalledTimes (src/lib/recipe.test.js:45:65)

    PASS src/lib/channel.test.js
    PASS src/lib/digest.test.js
      ● Console

        console.error
          Error: connect ECONNREFUSED 127.0.0.1:6379
              at Object.<anonymous> ({{ws}}/src/lib/digest.test.js:6:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          4 |   });
          5 |   it("falls back when not found", async () => {
        > 6 |     console.error(new Error("connect ECONNREFUSED 127.0.0.1:6379"));
            |             ^
          7 |   });
          8 |   it("paginates", async () => {
          9 |

          at Object.error (src/lib/digest.test.js:6:13)

        console.warn
          [voucher] connect ECONNREFUSED 127.0.0.1:6379, retrying

          10 |   });
          11 |   it("fails when expired", async () => {
        > 12 |     console.warn("[voucher] connect ECONNREFUSED 127.0.0.1:6379, retrying");
             |             ^
          13 |   });
          14 |   it("is idempotent", async () => {
          15 |

          at Object.warn (src/lib/digest.test.js:12:13)

    PASS src/lib/harvest.test.js
      ● Console

        console.warn
          [sensor] listen EADDRINUSE: address already in use :::8080, retrying

          4 |   });
          5 |   it("handles empty input", async () => {
        > 6 |     console.warn("[sensor] listen EADDRINUSE: address already in use :::8080, retrying");
            |             ^
          7 |   });
          8 |   it("uses defaults", async () => {
          9 |

          at Object.warn (src/lib/harvest.test.js:6:13)

    -----------|---------|----------|---------|---------|-------------------
    File       | % Stmts | % Branch | % Funcs | % Lines | Uncovered Line #s
    -----------|---------|----------|---------|---------|-------------------
    All files  |     100 |      100 |     100 |     100 |
     recipe.js |     100 |      100 |     100 |     100 |
    -----------|---------|----------|---------|---------|-------------------

    Test Suites: 1 failed, 3 passed, 4 total
    Tests:       1 failed, 18 passed, 19 total
    Snapshots:   0 total
    Time:        0.39 s, estimated 1 s
    Ran all test suites.
- id: jobs-node-jest-snapshot
  origin: captured
  cause: code_error
  command: "yarn test"
  log: |2
    yarn run v1.22.22
    $ jest --runInBand --ci
    PASS tests/manifest.spec.js
      ● Console

        console.warn
          [receipt] connect ECONNREFUSED 127.0.0.1:6379, retrying

          1 | describe("Manifest API", () => {
          2 |   it("paginates", async () => {
        > 3 |     console.warn("[receipt] connect ECONNREFUSED 127.0.0.1:6379, retrying");
            |             ^
          4 |   });
          5 |   it("is idempotent", async () => {
          6 |

          at Object.warn (tests/manifest.spec.js:3:13)

        console.warn
          [tile] No space left on device, retrying

           7 |   });
           8 |   it("does not fail on null", async () => {
        >  9 |     console.warn("[tile] No space left on device, retrying");
             |             ^
          10 |   });
          11 |   it("raises error on bad id", async () => {
          12 |

          at Object.warn (tests/manifest.spec.js:9:13)

    PASS tests/auction.spec.js
    FAIL tests/journal.spec.js
    »  ● encodeJournal › limits page size

    »    expect(received).toMatchInlineSnapshot(snapshot)

        Snapshot name: `encodeJournal limits page size 1`

        Snapshot: "<i>Comment</i>"
        Received: "<b>Comment</b>"

          29 |   });
          30 |   it("limits page size", async () => {
        > 31 |     expect(encodeJournal("<b>Comment</b>")).toMatchInlineSnapshot(`"<i>Comment</i>"`);
             |                                             ^
          32 |   });
          33 | });
          34 |

          at Object.toMatchInlineSnapshot (tests/journal.spec.js:31:45)

     › 1 snapshot failed.
    PASS tests/comment.spec.js

    Snapshot Summary
     › 1 snapshot failed from 1 test suite. Inspect your code changes or run `yarn test -u` to update them.

    Test Suites: 1 failed, 3 passed, 4 total
    Tests:       1 failed, 17 passed, 18 total
    Snapshots:   1 failed, 1 total
    Time:        0.493 s
    Ran all test suites.
    error Command failed with exit code 1.
    info Visit https://yarnpkg.com/en/docs/cli/run for documentation about this command.
- id: jobs-node-jest-reference
  origin: captured
  cause: code_error
  command: "npx jest -i"
  log: |2
    FAIL test/unit/journal.test.js
      ● Console

        console.warn
          [badge] certificate verify failed, retrying

           8 | describe("mergeJournal", () => {
           9 |   it("returns error for duplicates", async () => {
        > 10 |     console.warn("[badge] certificate verify failed, retrying");
             |             ^
          11 |   });
          12 |   it("caches results", async () => {
          13 |

          at Object.warn (test/unit/journal.test.js:10:13)

    »  ● mergeJournal › uses utc

    »    ReferenceError: widgetCache is not defined

           6 |
           7 | function mergeJournal(journal) {
        >  8 |   return widgetCache.get(journal);
             |   ^
           9 | }
          10 | module.exports = { mergeJournal };
          11 |

          at mergeJournal (src/journal.js:8:3)
          at Object.mergeJournal (test/unit/journal.test.js:16:5)

    PASS test/unit/course.test.js
      ● Console

        console.warn
          [comment] No space left on device, retrying

          4 |   });
          5 |   it("is idempotent", async () => {
        > 6 |     console.warn("[comment] No space left on device, retrying");
            |             ^
          7 |   });
          8 |   it("rounds half up", async () => {
          9 |

          at Object.warn (test/unit/course.test.js:6:13)

        console.warn
          [sensor] upstream timed out after 3000ms, retrying

          10 |   });
          11 |   it("paginates", async () => {
        > 12 |     console.warn("[sensor] upstream timed out after 3000ms, retrying");
             |             ^
          13 |   });
          14 | });
          15 |

          at Object.warn (test/unit/course.test.js:12:13)

    PASS test/unit/locale.test.js

    Test Suites: 1 failed, 2 passed, 3 total
    Tests:       1 failed, 10 passed, 11 total
    Snapshots:   0 total
    Time:        0.349 s, estimated 1 s
    Ran all test suites.
- id: jobs-node-jest-reject
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > atlas@1.8.0 test
    > jest --runInBand --verbose

    FAIL test/unit/member.spec.js
      scoreMember
        ✓ raises error on bad id (1 ms)
        ✓ rounds half up
        ✕ honours overrides (1 ms)

    »  ● scoreMember › honours overrides

    »    RangeError: version must be positive

          26 |
          27 | function scoreMember(member) {
        > 28 |   return Promise.reject(new RangeError("version must be positive"));
             |                         ^
          29 | }
          30 | module.exports = { scoreMember };
          31 |

          at scoreMember (src/member.js:28:25)
          at Object.scoreMember (test/unit/member.spec.js:36:11)

    PASS test/unit/cursor.spec.js
      Cursor API
        ✓ fails when expired (1 ms)
        ✓ handles empty input
        ✓ is idempotent (1 ms)
        ✓ keeps order
        ✓ rounds half up (1 ms)
        ✓ accepts unicode
        ✓ reports timeout error

      console.error
        Error: getaddrinfo ENOTFOUND api.example.org
            at Object.<anonymous> ({{ws}}/test/unit/locale.spec.js:9:19)
            at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
            at new Promise (<anonymous>)
            at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
            at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
            at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
            at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
            at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
            at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
            at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
            at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
            at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
            at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

           7 |   });
           8 |   it("survives failed upload", async () => {
        >  9 |     console.error(new Error("getaddrinfo ENOTFOUND api.example.org"));
             |             ^
          10 |   });
          11 |   it("keeps order", async () => {
          12 |

          at Object.error (test/unit/locale.spec.js:9:13)

    PASS test/unit/locale.spec.js
      LocaleStore
        ✓ paginates
        ✓ accepts unicode
        ✓ survives failed upload (20 ms)
        ✓ keeps order (1 ms)
        ✓ caches results

    Test Suites: 1 failed, 2 passed, 3 total
    Tests:       1 failed, 14 passed, 15 total
    Snapshots:   0 total
    Time:        0.344 s, estimated 1 s
    Ran all test suites.
- id: jobs-node-jest-syntax
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > @juniper/core@4.4.0 test
    > jest --runInBand

    PASS src/quota.spec.js
    PASS src/album.spec.js
    »FAIL src/digest.spec.js
      ● Test suite failed to run

    »    SyntaxError: {{ws}}/src/digest.js: Unexpected token, expected "," (39:20)

          37 |
          38 | function publishDigest(digest) {
        > 39 |   return {weight: 1 priority: 2};
             |                     ^
          40 | }
          41 | module.exports = { publishDigest };
          42 |

        > 1 | const { publishDigest } = require("./digest");
            |                           ^
          2 |
          3 |
          4 |

          at constructor (node_modules/@babel/parser/src/parse-error.ts:96:45)
          at Parser.toParseError [as raise] (node_modules/@babel/parser/src/tokenizer/index.ts:1564:19)
          at Parser.raise [as unexpected] (node_modules/@babel/parser/src/tokenizer/index.ts:1604:16)
          at Parser.unexpected [as expect] (node_modules/@babel/parser/src/parser/util.ts:168:12)
          at Parser.expect [as parseObjectLike] (node_modules/@babel/parser/src/parser/expression.ts:2192:14)
          at Parser.parseObjectLike [as parseExprAtom] (node_modules/@babel/parser/src/parser/expression.ts:1281:21)
          at Parser.parseExprAtom [as parseExprSubscripts] (node_modules/@babel/parser/src/parser/expression.ts:807:23)
          at Parser.parseExprSubscripts [as parseUpdate] (node_modules/@babel/parser/src/parser/expression.ts:786:21)
          at Parser.parseUpdate [as parseMaybeUnary] (node_modules/@babel/parser/src/parser/expression.ts:748:23)
          at Parser.parseMaybeUnary [as parseMaybeUnaryOrPrivate] (node_modules/@babel/parser/src/parser/expression.ts:437:14)
          at Parser.parseMaybeUnaryOrPrivate [as parseExprOps] (node_modules/@babel/parser/src/parser/expression.ts:449:23)
          at Parser.parseExprOps [as parseMaybeConditional] (node_modules/@babel/parser/src/parser/expression.ts:404:23)
          at Parser.parseMaybeConditional [as parseMaybeAssign] (node_modules/@babel/parser/src/parser/expression.ts:310:21)
          at Parser.parseMaybeAssign [as parseExpressionBase] (node_modules/@babel/parser/src/parser/expression.ts:228:23)
          at parseExpressionBase (node_modules/@babel/parser/src/parser/expression.ts:219:39)
          at Parser.callback [as allowInAnd] (node_modules/@babel/parser/src/parser/expression.ts:3311:16)
          at Parser.allowInAnd [as parseExpression] (node_modules/@babel/parser/src/parser/expression.ts:219:17)
          at Parser.parseExpression [as parseReturnStatement] (node_modules/@babel/parser/src/parser/statement.ts:1173:28)
          at Parser.parseReturnStatement [as parseStatementContent] (node_modules/@babel/parser/src/parser/statement.ts:583:21)
          at Parser.parseStatementContent [as parseStatementLike] (node_modules/@babel/parser/src/parser/statement.ts:522:17)
          at Parser.parseStatementLike [as parseStatementListItem] (node_modules/@babel/parser/src/parser/statement.ts:471:17)
          at Parser.parseStatementListItem [as parseBlockOrModuleBlockBody] (node_modules/@babel/parser/src/parser/statement.ts:1507:16)
          at Parser.parseBlockOrModuleBlockBody [as parseBlockBody] (node_modules/@babel/parser/src/parser/statement.ts:1480:10)
          at Parser.parseBlockBody [as parseBlock] (node_modules/@babel/parser/src/parser/statement.ts:1448:10)
          at Parser.parseBlock [as parseFunctionBody] (node_modules/@babel/parser/src/parser/expression.ts:2726:24)
          at Parser.parseFunctionBody [as parseFunctionBodyAndFinish] (node_modules/@babel/parser/src/parser/expression.ts:2695:10)
          at parseFunctionBodyAndFinish (node_modules/@babel/parser/src/parser/statement.ts:1769:12)
          at Parser.callback [as withSmartMixTopicForbiddingContext] (node_modules/@babel/parser/src/parser/expression.ts:3284:14)
          at Parser.withSmartMixTopicForbiddingContext [as parseFunction] (node_modules/@babel/parser/src/parser/statement.ts:1767:10)
          at Parser.parseFunction [as parseFunctionStatement] (node_modules/@babel/parser/src/parser/statement.ts:1143:17)
          at Parser.parseFunctionStatement [as parseStatementContent] (node_modules/@babel/parser/src/parser/statement.ts:565:21)
          at Parser.parseStatementContent [as parseStatementLike] (node_modules/@babel/parser/src/parser/statement.ts:522:17)
          at Parser.parseStatementLike [as parseModuleItem] (node_modules/@babel/parser/src/parser/statement.ts:459:17)
          at Parser.parseModuleItem [as parseBlockOrModuleBlockBody] (node_modules/@babel/parser/src/parser/statement.ts:1506:16)
          at Parser.parseBlockOrModuleBlockBody [as parseBlockBody] (node_modules/@babel/parser/src/parser/statement.ts:1480:10)
          at Parser.parseBlockBody [as parseProgram] (node_modules/@babel/parser/src/parser/statement.ts:241:10)
          at Parser.parseProgram [as parseTopLevel] (node_modules/@babel/parser/src/parser/statement.ts:215:25)
          at Parser.parseTopLevel [as parse] (node_modules/@babel/parser/src/parser/index.ts:83:25)
          at parse (node_modules/@babel/parser/src/index.ts:86:38)
          at parser (node_modules/@babel/core/src/parser/index.ts:29:19)
              at parser.next (<anonymous>)
          at normalizeFile (node_modules/@babel/core/src/transformation/normalize-file.ts:49:24)
              at normalizeFile.next (<anonymous>)
          at run (node_modules/@babel/core/src/transformation/index.ts:41:36)
              at run.next (<anonymous>)
          at transform (node_modules/@babel/core/src/transform.ts:29:20)
              at transform.next (<anonymous>)
          at evaluateSync (node_modules/gensync/index.js:251:28)
          at sync (node_modules/gensync/index.js:89:14)
          at fn (node_modules/@babel/core/src/errors/rewrite-stack-trace.ts:99:14)
          at transformSync (node_modules/@babel/core/src/transform.ts:66:52)
          at ScriptTransformer.transformSource (node_modules/@jest/transform/build/ScriptTransformer.js:545:31)
          at ScriptTransformer._transformAndBuildScript (node_modules/@jest/transform/build/ScriptTransformer.js:674:40)
          at ScriptTransformer.transform (node_modules/@jest/transform/build/ScriptTransformer.js:726:19)
          at Object.require (src/digest.spec.js:1:27)

    Test Suites: 1 failed, 2 passed, 3 total
    Tests:       9 passed, 9 total
    Snapshots:   0 total
    Time:        0.557 s, estimated 1 s
    Ran all test suites.
- id: jobs-node-jest-wrong-import
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > @drift/web@4.16.0 test
    > jest --runInBand

    PASS src/lib/bucket.spec.js
      ● Console

        console.warn
          [playlist] getaddrinfo ENOTFOUND api.example.org, retrying

           7 |   });
           8 |   it("maps permission denied", async () => {
        >  9 |     console.warn("[playlist] getaddrinfo ENOTFOUND api.example.org, retrying");
             |             ^
          10 |   });
          11 |   it("logs connection refused", async () => {
          12 |     console.error(new Error("relation users does not exist"));

          at Object.warn (src/lib/bucket.spec.js:9:13)

        console.error
          Error: relation users does not exist
              at Object.<anonymous> ({{ws}}/src/lib/bucket.spec.js:12:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          10 |   });
          11 |   it("logs connection refused", async () => {
        > 12 |     console.error(new Error("relation users does not exist"));
             |             ^
          13 |   });
          14 |   it("is idempotent", async () => {
          15 |

          at Object.error (src/lib/bucket.spec.js:12:13)

    PASS src/lib/cursor.spec.js
    PASS src/lib/course.spec.js
      ● Console

        console.warn
          [tile] 401 Unauthorized: token expired, retrying

          4 |   });
          5 |   it("logs connection refused", async () => {
        > 6 |     console.warn("[tile] 401 Unauthorized: token expired, retrying");
            |             ^
          7 |   });
          8 |   it("survives failed upload", async () => {
          9 |

          at Object.warn (src/lib/course.spec.js:6:13)

    »FAIL src/lib/refund.spec.js
      ● Test suite failed to run

    »    Cannot find module './receiptUtils' from 'src/refund.js'

        Require stack:
          src/refund.js
          src/lib/refund.spec.js

        > 1 | const h = require("./receiptUtils");
            |                                    ^
          2 |
          3 |
          4 |

          at Resolver._throwModNotFoundError (node_modules/jest-resolve/build/resolver.js:427:11)
          at Object.<anonymous> (src/refund.js:1:36)
          at Object.require (src/lib/refund.spec.js:1:27)

    Test Suites: 1 failed, 3 passed, 4 total
    Tests:       14 passed, 14 total
    Snapshots:   0 total
    Time:        0.39 s, estimated 1 s
    Ran all test suites.
- id: jobs-node-jest-threshold
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > wren@3.14.0 test
    > jest --runInBand --coverage

    PASS test/unit/wallet.spec.js
      ● Console

        console.error
          Error: upstream timed out after 3000ms
              at Object.<anonymous> ({{ws}}/test/unit/wallet.spec.js:15:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          13 |   });
          14 |   it("rejects missing token", async () => {
        > 15 |     console.error(new Error("upstream timed out after 3000ms"));
             |             ^
          16 |   });
          17 |   it("uses defaults", async () => {
          18 |     console.warn("[station] connect ECONNREFUSED 127.0.0.1:6379, retrying");

          at Object.error (test/unit/wallet.spec.js:15:13)

        console.warn
          [station] connect ECONNREFUSED 127.0.0.1:6379, retrying

          16 |   });
          17 |   it("uses defaults", async () => {
        > 18 |     console.warn("[station] connect ECONNREFUSED 127.0.0.1:6379, retrying");
             |             ^
          19 |   });
          20 | });
          21 |

          at Object.warn (test/unit/wallet.spec.js:18:13)

    PASS test/unit/glyph.spec.js
      ● Console

        console.warn
          [course] SENTRY_DSN is not set, retrying

           6 |   });
           7 |   it("raises error on bad id", async () => {
        >  8 |     console.warn("[course] SENTRY_DSN is not set, retrying");
             |             ^
           9 |   });
          10 |   it("limits page size", async () => {
          11 |

          at Object.warn (test/unit/glyph.spec.js:8:13)

    PASS test/unit/device.spec.js
      ● Console

        console.error
          Error: EACCES: permission denied, open /var/log/app.log
              at Object.<anonymous> ({{ws}}/test/unit/device.spec.js:3:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          1 | describe("DeviceStore", () => {
          2 |   it("ignores unknown keys", async () => {
        > 3 |     console.error(new Error("EACCES: permission denied, open /var/log/app.log"));
            |             ^
          4 |   });
          5 |   it("raises error on bad id", async () => {
          6 |

          at Object.error (test/unit/device.spec.js:3:13)

        console.warn
          [tenant] ffprobe: command not found, retrying

          10 |   });
          11 |   it("is idempotent", async () => {
        > 12 |     console.warn("[tenant] ffprobe: command not found, retrying");
             |             ^
          13 |   });
          14 |   it("maps permission denied", async () => {
          15 |

          at Object.warn (test/unit/device.spec.js:12:13)

    PASS test/unit/shipment.spec.js
      ● Console

        console.error
          Error: ffprobe: command not found
              at Object.<anonymous> ({{ws}}/test/unit/shipment.spec.js:9:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

           7 |   });
           8 |   it("trims whitespace", async () => {
        >  9 |     console.error(new Error("ffprobe: command not found"));
             |             ^
          10 |   });
          11 | });
          12 |

          at Object.error (test/unit/shipment.spec.js:9:13)

    ----------|---------|----------|---------|---------|-------------------
    File      | % Stmts | % Branch | % Funcs | % Lines | Uncovered Line #s
    ----------|---------|----------|---------|---------|-------------------
    All files |      50 |      100 |       0 |      50 |
     glyph.js |      50 |      100 |       0 |      50 | 3
    ----------|---------|----------|---------|---------|-------------------
    »Jest: "global" coverage threshold for lines (90%) not met: 50%

    Test Suites: 4 passed, 4 total
    Tests:       17 passed, 17 total
    Snapshots:   0 total
    Time:        0.402 s, estimated 2 s
    Ran all test suites.
- id: jobs-node-jest-module
  origin: captured
  cause: missing_dependency
  command: "npm test"
  log: |2
    > orbit@0.17.0 test
    > jest --runInBand

    PASS test/unit/member.test.js
      ● Console

        console.warn
          [glyph] relation users does not exist, retrying

          10 |   });
          11 |   it("is idempotent", async () => {
        > 12 |     console.warn("[glyph] relation users does not exist, retrying");
             |             ^
          13 |   });
          14 |   it("retries after failure", async () => {
          15 |

          at Object.warn (test/unit/member.test.js:12:13)

    PASS test/unit/refund.test.js
    FAIL test/unit/frame.test.js
      ● Test suite failed to run

    »    Cannot find module 'supertest' from 'test/unit/frame.test.js'

          1 | const { syncFrame } = require("../../src/frame");
        > 2 | const request = require("supertest");
            |                 ^
          3 |
          4 |
          5 |

          at Resolver._throwModNotFoundError (node_modules/jest-resolve/build/resolver.js:427:11)
          at Object.require (test/unit/frame.test.js:2:17)

    Test Suites: 1 failed, 2 passed, 3 total
    Tests:       11 passed, 11 total
    Snapshots:   0 total
    Time:        0.32 s, estimated 1 s
    Ran all test suites.
  fix: ["npm install"]
- id: jobs-node-jest-postgres
  origin: captured
  cause: service_not_ready
  command: "npm test"
  log: |2
    > marlin@1.12.0 test
    > jest --runInBand

    FAIL test/unit/member.spec.js
      ● mergeMember › skips archived

    »    connect ECONNREFUSED 127.0.0.1:5432



    PASS test/unit/glyph.spec.js
      ● Console

        console.warn
          [shipment] connect ECONNREFUSED 127.0.0.1:6379, retrying

          4 |   });
          5 |   it("survives failed upload", async () => {
        > 6 |     console.warn("[shipment] connect ECONNREFUSED 127.0.0.1:6379, retrying");
            |             ^
          7 |   });
          8 |   it("wraps fatal errors", async () => {
          9 |

          at Object.warn (test/unit/glyph.spec.js:6:13)

    PASS test/unit/parcel.spec.js
    PASS test/unit/playlist.spec.js

    Test Suites: 1 failed, 3 passed, 4 total
    Tests:       1 failed, 18 passed, 19 total
    Snapshots:   0 total
    Time:        0.5 s, estimated 1 s
    Ran all test suites.
  fix: ["sudo service postgresql start", "wait 127.0.0.1:5432"]
- id: jobs-node-jest-env
  origin: captured
  cause: missing_env
  command: "yarn test"
  log: |2
    yarn run v1.22.22
    $ jest --runInBand
    PASS tests/beacon.spec.js
      ● Console

        console.warn
          [manifest] getaddrinfo ENOTFOUND api.example.org, retrying

          1 | describe("Beacon API", () => {
          2 |   it("rejects missing token", async () => {
        > 3 |     console.warn("[manifest] getaddrinfo ENOTFOUND api.example.org, retrying");
            |             ^
          4 |   });
          5 |   it("is idempotent", async () => {
          6 |

          at Object.warn (tests/beacon.spec.js:3:13)

        console.warn
          [folder] EACCES: permission denied, open /var/log/app.log, retrying

          10 |   });
          11 |   it("does not fail on null", async () => {
        > 12 |     console.warn("[folder] EACCES: permission denied, open /var/log/app.log, retrying");
             |             ^
          13 |   });
          14 |   it("paginates", async () => {
          15 |

          at Object.warn (tests/beacon.spec.js:12:13)

    PASS tests/patient.spec.js
      ● Console

        console.error
          Error: connect ECONNREFUSED 127.0.0.1:6379
              at Object.<anonymous> ({{ws}}/tests/patient.spec.js:9:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

           7 |   });
           8 |   it("rejects missing token", async () => {
        >  9 |     console.error(new Error("connect ECONNREFUSED 127.0.0.1:6379"));
             |             ^
          10 |   });
          11 | });
          12 |

          at Object.error (tests/patient.spec.js:9:13)

    FAIL tests/widget.spec.js
      ● Test suite failed to run

    »    Missing required environment variable WIDGET_API_KEY

        > 1 | if (!process.env.WIDGET_API_KEY) throw new Error("Missing required environment variable WIDGET_API_KEY");
            |                                                                                                         ^
          2 |
          3 |
          4 |

          at Object.<anonymous> (src/widget.js:1:105)
          at Object.require (tests/widget.spec.js:1:25)

    PASS tests/message.spec.js

    Test Suites: 1 failed, 3 passed, 4 total
    Tests:       11 passed, 11 total
    Snapshots:   0 total
    Time:        0.485 s
    Ran all test suites.
    error Command failed with exit code 1.
    info Visit https://yarnpkg.com/en/docs/cli/run for documentation about this command.
- id: jobs-node-jest-program
  origin: captured
  cause: missing_command
  command: "npm test"
  log: |2
    > @marlin/core@3.17.0 test
    > jest --runInBand

    FAIL src/lib/message.spec.js
      ● buildMessage › keeps nested keys

    »    spawnSync pdftotext ENOENT

          35 |
          36 | function buildMessage(message) {
        > 37 |   return require("child_process").execFileSync("pdftotext", [message]);
             |                                   ^
          38 | }
          39 | module.exports = { buildMessage };
          40 |

          at execFileSync (src/message.js:37:35)
          at Object.buildMessage (src/lib/message.spec.js:45:5)

    PASS src/lib/locale.spec.js
      ● Console

        console.warn
          [refund] SENTRY_DSN is not set, retrying

           7 |   });
           8 |   it("accepts unicode", async () => {
        >  9 |     console.warn("[refund] SENTRY_DSN is not set, retrying");
             |             ^
          10 |   });
          11 |   it("wraps fatal errors", async () => {
          12 |

          at Object.warn (src/lib/locale.spec.js:9:13)

        console.warn
          [ledger] connect ECONNREFUSED 127.0.0.1:6379, retrying

          19 |   });
          20 |   it("does not fail on null", async () => {
        > 21 |     console.warn("[ledger] connect ECONNREFUSED 127.0.0.1:6379, retrying");
             |             ^
          22 |   });
          23 | });
          24 |

          at Object.warn (src/lib/locale.spec.js:21:13)

    PASS src/lib/thread.spec.js
      ● Console

        console.error
          Error: certificate verify failed
              at Object.<anonymous> ({{ws}}/src/lib/thread.spec.js:3:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          1 | describe("ThreadService", () => {
          2 |   it("uses defaults", async () => {
        > 3 |     console.error(new Error("certificate verify failed"));
            |             ^
          4 |   });
          5 |   it("raises error on bad id", async () => {
          6 |

          at Object.error (src/lib/thread.spec.js:3:13)

        console.warn
          [member] 401 Unauthorized: token expired, retrying

          10 |   });
          11 |   it("paginates", async () => {
        > 12 |     console.warn("[member] 401 Unauthorized: token expired, retrying");
             |             ^
          13 |   });
          14 |   it("trims whitespace", async () => {
          15 |

          at Object.warn (src/lib/thread.spec.js:12:13)


    Test Suites: 1 failed, 2 passed, 3 total
    Tests:       1 failed, 16 passed, 17 total
    Snapshots:   0 total
    Time:        0.333 s, estimated 1 s
    Ran all test suites.
  fix: ["sudo apt-get install -y poppler-utils"]
- id: jobs-node-jest-pass-1
  origin: captured
  cause: none
  command: "npm test"
  log: |2
    > vesper-api@4.14.0 test
    > jest --runInBand

    PASS test/unit/auction.spec.js
      ● Console

        console.error
          Error: ffprobe: command not found
              at Object.<anonymous> ({{ws}}/test/unit/auction.spec.js:3:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          1 | describe("AuctionStore", () => {
          2 |   it("retries after failure", async () => {
        > 3 |     console.error(new Error("ffprobe: command not found"));
            |             ^
          4 |   });
          5 |   it("does not fail on null", async () => {
          6 |

          at Object.error (test/unit/auction.spec.js:3:13)

        console.warn
          [patient] connect ECONNREFUSED 127.0.0.1:6379, retrying

          10 |   });
          11 |   it("returns error for duplicates", async () => {
        > 12 |     console.warn("[patient] connect ECONNREFUSED 127.0.0.1:6379, retrying");
             |             ^
          13 |   });
          14 |   it("handles empty input", async () => {
          15 |

          at Object.warn (test/unit/auction.spec.js:12:13)

        console.error
          Error: listen EADDRINUSE: address already in use :::8080
              at Object.<anonymous> ({{ws}}/test/unit/auction.spec.js:18:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          16 |   });
          17 |   it("survives failed upload", async () => {
        > 18 |     console.error(new Error("listen EADDRINUSE: address already in use :::8080"));
             |             ^
          19 |   });
          20 |   it("uses defaults", async () => {
          21 |

          at Object.error (test/unit/auction.spec.js:18:13)

    PASS test/unit/quota.spec.js
      ● Console

        console.error
          Error: SENTRY_DSN is not set
              at Object.<anonymous> ({{ws}}/test/unit/quota.spec.js:40:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          38 |   });
          39 |   it("is idempotent", async () => {
        > 40 |     console.error(new Error("SENTRY_DSN is not set"));
             |             ^
          41 |   });
          42 |   it("keeps nested keys", async () => {
          43 |     try { collectQuota(); } catch (e) { console.error("normalize failed:", e); }

          at Object.error (test/unit/quota.spec.js:40:13)

        console.error
          normalize failed: Error: 401 Unauthorized: token expired
              at collectQuota ({{ws}}/src/quota.js:35:9)
              at Object.collectQuota ({{ws}}/test/unit/quota.spec.js:43:11)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          41 |   });
          42 |   it("keeps nested keys", async () => {
        > 43 |     try { collectQuota(); } catch (e) { console.error("normalize failed:", e); }
             |                                                 ^
          44 |   });
          45 | });
          46 |

          at Object.error (test/unit/quota.spec.js:43:49)

    PASS test/unit/glyph.spec.js

    Test Suites: 3 passed, 3 total
    Tests:       16 passed, 16 total
    Snapshots:   0 total
    Time:        0.346 s, estimated 1 s
    Ran all test suites.
- id: jobs-node-jest-pass-2
  origin: captured
  cause: none
  command: "yarn test"
  log: |2
    yarn run v1.22.22
    $ jest --runInBand --verbose
      console.warn
        [course] relation users does not exist, retrying

          32 | describe("convertAuction", () => {
          33 |   it("handles empty input", async () => {
        > 34 |     console.warn("[course] relation users does not exist, retrying");
             |             ^
          35 |   });
          36 |   it("falls back when not found", async () => {
          37 |

          at Object.warn (src/auction.spec.js:34:13)

      console.error
        build failed: Error: password authentication failed for user app
            at convertAuction ({{ws}}/src/auction.js:32:9)
            at Object.convertAuction ({{ws}}/src/auction.spec.js:40:11)
            at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
            at new Promise (<anonymous>)
            at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
            at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
            at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
            at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
            at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
            at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
            at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
            at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
            at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
            at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          38 |   });
          39 |   it("handles leap year", async () => {
        > 40 |     try { convertAuction(); } catch (e) { console.error("build failed:", e); }
             |                                                   ^
          41 |   });
          42 | });
          43 |

          at Object.error (src/auction.spec.js:40:51)

    PASS src/auction.spec.js
      convertAuction
        ✓ handles empty input (19 ms)
        ✓ falls back when not found (1 ms)
        ✓ handles leap year (6 ms)

    PASS src/report.spec.js
      ReportService
        ✓ returns error for duplicates
        ✓ accepts unicode
        ✓ logs connection refused
        ✓ retries after failure
        ✓ falls back when not found
        ✓ does not fail on null

      console.warn
        [quota] password authentication failed for user app, retrying

          10 |   });
          11 |   it("wraps fatal errors", async () => {
        > 12 |     console.warn("[quota] password authentication failed for user app, retrying");
             |             ^
          13 |   });
          14 | });
          15 |

          at Object.warn (src/route.spec.js:12:13)

    PASS src/route.spec.js
      Route
        ✓ retries after failure
        ✓ trims whitespace
        ✓ logs connection refused
        ✓ wraps fatal errors (2 ms)

    Test Suites: 3 passed, 3 total
    Tests:       13 passed, 13 total
    Snapshots:   0 total
    Time:        0.449 s
    Ran all test suites.
    Done in 0.95s.
- id: jobs-node-jest-pass-3
  origin: captured
  cause: none
  command: "pnpm test"
  log: |2
    > @lumen/web@2.17.0 test {{ws}}
    > jest --runInBand --coverage

    PASS src/lib/harvest.test.js
      ● Console

        console.error
          Error: SENTRY_DSN is not set
              at Object.<anonymous> ({{ws}}/src/lib/harvest.test.js:36:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          34 |   });
          35 |   it("trims whitespace", async () => {
        > 36 |     console.error(new Error("SENTRY_DSN is not set"));
             |             ^
          37 |   });
          38 |   it("drops duplicates", async () => {
          39 |     try { publishHarvest(); } catch (e) { console.error("parse failed:", e); }

          at Object.error (src/lib/harvest.test.js:36:13)

        console.error
          parse failed: Error: No space left on device
              at publishHarvest ({{ws}}/src/harvest.js:31:9)
              at Object.publishHarvest ({{ws}}/src/lib/harvest.test.js:39:11)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          37 |   });
          38 |   it("drops duplicates", async () => {
        > 39 |     try { publishHarvest(); } catch (e) { console.error("parse failed:", e); }
             |                                                   ^
          40 |   });
          41 | });
          42 |

          at Object.error (src/lib/harvest.test.js:39:51)

    PASS src/lib/journal.test.js
    PASS src/lib/cart.test.js
    ------------|---------|----------|---------|---------|-------------------
    File        | % Stmts | % Branch | % Funcs | % Lines | Uncovered Line #s
    ------------|---------|----------|---------|---------|-------------------
    All files   |     100 |      100 |     100 |     100 |
     harvest.js |     100 |      100 |     100 |     100 |
    ------------|---------|----------|---------|---------|-------------------

    Test Suites: 3 passed, 3 total
    Tests:       11 passed, 11 total
    Snapshots:   0 total
    Time:        0.465 s, estimated 1 s
    Ran all test suites.
- id: jobs-node-jest-pass-retry
  origin: captured
  cause: none
  command: "npm test"
  log: |2
    > nimbus-api@5.13.0 test
    > jest --runInBand

    PASS test/unit/report.spec.js
      ● Console

        console.warn
          [digest] EACCES: permission denied, open /var/log/app.log, retrying

          19 |   });
          20 |   it("trims whitespace", async () => {
        > 21 |     console.warn("[digest] EACCES: permission denied, open /var/log/app.log, retrying");
             |             ^
          22 |   });
          23 | });
          24 |

          at Object.warn (test/unit/report.spec.js:21:13)

     LOGGING RETRY ERRORS  splitWallet drops duplicates
     RETRY 1

        expect(received).toBe(expected) // Object.is equality

        Expected: 2
        Received: 1

          37 |   });
          38 |   it("drops duplicates", async () => {
        > 39 |     expect(++tries).toBe(2);
             |                     ^
          40 |   });
          41 | });
          42 |

          at Object.toBe (test/unit/wallet.spec.js:39:21)

    PASS test/unit/wallet.spec.js
    PASS test/unit/route.spec.js
      ● Console

        console.error
          Error: relation users does not exist
              at Object.<anonymous> ({{ws}}/test/unit/route.spec.js:3:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          1 | describe("Route API", () => {
          2 |   it("does not fail on null", async () => {
        > 3 |     console.error(new Error("relation users does not exist"));
            |             ^
          4 |   });
          5 |   it("caches results", async () => {
          6 |     console.error(new Error("password authentication failed for user app"));

          at Object.error (test/unit/route.spec.js:3:13)

        console.error
          Error: password authentication failed for user app
              at Object.<anonymous> ({{ws}}/test/unit/route.spec.js:6:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          4 |   });
          5 |   it("caches results", async () => {
        > 6 |     console.error(new Error("password authentication failed for user app"));
            |             ^
          7 |   });
          8 |   it("fails when expired", async () => {
          9 |

          at Object.error (test/unit/route.spec.js:6:13)


    Test Suites: 3 passed, 3 total
    Tests:       13 passed, 13 total
    Snapshots:   0 total
    Time:        0.334 s, estimated 1 s
    Ran all test suites.
- id: jobs-node-vitest-tobe
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > saffron-api@3.19.0 test
    > vitest run


     RUN  v2.1.9 {{ws}}

     ✓ test/unit/voucher.spec.ts (6 tests) 3ms
     ✓ test/unit/receipt.spec.ts (5 tests) 4ms
    stderr | test/unit/receipt.spec.ts > ReceiptStore > uses defaults
    [report] upstream timed out after 3000ms, retrying

     ❯ test/unit/beacon.spec.ts (3 tests | 1 failed) 9ms
       × estimateBeacon > escapes quotes 7ms
         → expected 'album' to be 'Album' // Object.is equality

    ⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯

    » FAIL  test/unit/beacon.spec.ts > estimateBeacon > escapes quotes
    »AssertionError: expected 'album' to be 'Album' // Object.is equality

    Expected: "Album"
    Received: "album"

     ❯ test/unit/beacon.spec.ts:21:37
         19|   });
         20|   it("escapes quotes", async () => {
         21|     expect(estimateBeacon("album")).toBe("Album");
           |                                     ^
         22|   });
         23| });

    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯

     Test Files  1 failed | 2 passed (3)
          Tests  1 failed | 13 passed (14)
       Start at  04:55:58
       Duration  591ms (transform 64ms, setup 0ms, collect 59ms, tests 16ms, environment 1ms, prepare 185ms)
- id: jobs-node-vitest-equal
  origin: captured
  cause: code_error
  command: "pnpm test"
  log: |2
    > mosaic-api@4.2.0 test {{ws}}
    > vitest run --reporter=verbose


     RUN  v2.1.9 {{ws}}

     ✓ src/lib/roster.test.ts > Roster API > caches results
     ✓ src/lib/roster.test.ts > Roster API > paginates
     ✓ src/lib/roster.test.ts > Roster API > raises error on bad id
     ✓ src/lib/roster.test.ts > Roster API > wraps fatal errors
     ✓ src/lib/roster.test.ts > Roster API > trims whitespace
     ✓ src/lib/roster.test.ts > Roster API > reports timeout error
     ✓ src/lib/roster.test.ts > Roster API > survives failed upload
     ✓ src/lib/coupon.test.ts > estimateCoupon > paginates
     ✓ src/lib/coupon.test.ts > estimateCoupon > is idempotent
     × src/lib/coupon.test.ts > estimateCoupon > preserves case
       → expected [ 1, 2 ] to deeply equal [ 2, 1 ]
    stderr | src/lib/coupon.test.ts > estimateCoupon > paginates
    [report] ffprobe: command not found, retrying

     ✓ src/lib/policy.test.ts > Policy > ignores unknown keys
     ✓ src/lib/policy.test.ts > Policy > is idempotent
     ✓ src/lib/policy.test.ts > Policy > returns error for duplicates
    stderr | src/lib/policy.test.ts > Policy > ignores unknown keys
    [sample] upstream timed out after 3000ms, retrying

    stderr | src/lib/policy.test.ts > Policy > is idempotent
    [lease] No space left on device, retrying

     ✓ src/lib/route.test.ts > RouteStore > maps permission denied
     ✓ src/lib/route.test.ts > RouteStore > accepts unicode
     ✓ src/lib/route.test.ts > RouteStore > ignores unknown keys

    ⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯

    » FAIL  src/lib/coupon.test.ts > estimateCoupon > preserves case
    »AssertionError: expected [ 1, 2 ] to deeply equal [ 2, 1 ]

    - Expected
    + Received

      Array [
    -   2,
        1,
    +   2,
      ]

     ❯ src/lib/coupon.test.ts:41:36
         39|   });
         40|   it("preserves case", async () => {
         41|     expect(estimateCoupon([1, 2])).toEqual([2, 1]);
           |                                    ^
         42|   });
         43| });

    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯

     Test Files  1 failed | 3 passed (4)
          Tests  1 failed | 15 passed (16)
       Start at  04:56:00
       Duration  736ms (transform 53ms, setup 0ms, collect 66ms, tests 25ms, environment 1ms, prepare 226ms)

     ELIFECYCLE  Test failed. See above for more details.
- id: jobs-node-vitest-type
  origin: captured
  cause: code_error
  command: "yarn test"
  log: |2
    yarn run v1.22.22
    $ vitest run

     RUN  v2.1.9 {{ws}}

     ✓ test/unit/harvest.test.ts (7 tests) 3ms
     ✓ test/unit/locale.test.ts (7 tests) 3ms
     ❯ test/unit/voucher.test.ts (3 tests | 1 failed) 6ms
       × encodeVoucher > drops duplicates 4ms
         → voucher.map is not a function
     ✓ test/unit/segment.test.ts (3 tests) 7ms
    stderr | test/unit/segment.test.ts > SegmentService > handles empty input
    Error: upstream timed out after 3000ms
        at {{ws}}/test/unit/segment.test.ts:7:19
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:146:14
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:533:11
        at runWithTimeout (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:39:7)
        at runTest (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1056:17)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runFiles (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1262:5)
        at startTests (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1271:3)
        at file://{{ws}}/node_modules/vitest/dist/chunks/runBaseTests.3qpJUEJM.js:126:11


    ⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯

    » FAIL  test/unit/voucher.test.ts > encodeVoucher > drops duplicates
    »TypeError: voucher.map is not a function
     ❯ Module.encodeVoucher src/voucher.ts:32:18
         30|
         31| export function encodeVoucher(voucher) {
         32|   return voucher.map(String);
           |                  ^
         33| }
         34|
     ❯ test/unit/voucher.test.ts:41:5

    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯

     Test Files  1 failed | 3 passed (4)
          Tests  1 failed | 19 passed (20)
       Start at  04:56:01
       Duration  743ms (transform 54ms, setup 0ms, collect 54ms, tests 19ms, environment 1ms, prepare 228ms)

    error Command failed with exit code 1.
    info Visit https://yarnpkg.com/en/docs/cli/run for documentation about this command.
- id: jobs-node-vitest-timeout
  origin: captured
  cause: code_error
  command: "pnpm test"
  log: |2
    > @hearth/web@0.10.0 test {{ws}}
    > vitest run --testTimeout=400


     RUN  v2.1.9 {{ws}}

    stderr | test/unit/payout.spec.ts > PayoutStore > reports timeout error
    Error: ffprobe: command not found
        at {{ws}}/test/unit/payout.spec.ts:7:19
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:146:14
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:533:11
        at runWithTimeout (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:39:7)
        at runTest (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1056:17)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runFiles (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1262:5)
        at startTests (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1271:3)
        at file://{{ws}}/node_modules/vitest/dist/chunks/runBaseTests.3qpJUEJM.js:126:11

     ✓ test/unit/payout.spec.ts (7 tests) 6ms
     ✓ test/unit/parcel.spec.ts (4 tests) 6ms
    stderr | test/unit/parcel.spec.ts > Parcel > wraps fatal errors
    Error: getaddrinfo ENOTFOUND api.example.org
        at {{ws}}/test/unit/parcel.spec.ts:7:19
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:146:14
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:533:11
        at runWithTimeout (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:39:7)
        at runTest (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1056:17)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runFiles (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1262:5)
        at startTests (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1271:3)
        at file://{{ws}}/node_modules/vitest/dist/chunks/runBaseTests.3qpJUEJM.js:126:11

     ❯ test/unit/vehicle.spec.ts (3 tests | 1 failed) 406ms
       × convertVehicle > handles leap year 404ms
         → Test timed out in 400ms.
    If this is a long-running test, pass a timeout value as the last argument or configure it globally with "testTimeout".
     ✓ test/unit/batch.spec.ts (4 tests) 3ms

    ⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯

    » FAIL  test/unit/vehicle.spec.ts > convertVehicle > handles leap year
    »Error: Test timed out in 400ms.
    If this is a long-running test, pass a timeout value as the last argument or configure it globally with "testTimeout".
    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯

     Test Files  1 failed | 3 passed (4)
          Tests  1 failed | 17 passed (18)
       Start at  04:56:03
       Duration  1.09s (transform 54ms, setup 0ms, collect 46ms, tests 420ms, environment 1ms, prepare 221ms)

     ELIFECYCLE  Test failed. See above for more details.
- id: jobs-node-vitest-snapshot
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > @drift/core@3.14.0 test
    > vitest run


     RUN  v2.1.9 {{ws}}

    stderr | tests/station.spec.ts > Station API > falls back when not found
    [locale] getaddrinfo ENOTFOUND api.example.org, retrying

    stderr | tests/station.spec.ts > Station API > rounds half up
    [bucket] password authentication failed for user app, retrying

    stderr | tests/station.spec.ts > Station API > fails when expired
    [frame] upstream timed out after 3000ms, retrying

     ✓ tests/station.spec.ts (6 tests) 3ms
    stderr | tests/thread.spec.ts > Thread > fails when expired
    [widget] 401 Unauthorized: token expired, retrying

     ✓ tests/thread.spec.ts (7 tests) 3ms
     ✓ tests/recipe.spec.ts (6 tests) 3ms
    stderr | tests/recipe.spec.ts > RecipeStore > logs connection refused
    [bucket] No space left on device, retrying

     ❯ tests/report.spec.ts (3 tests | 1 failed) 12ms
       × formatReport > handles leap year 10ms
         → Snapshot `formatReport > handles leap year 1` mismatched

    ⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯

    » FAIL  tests/report.spec.ts > formatReport > handles leap year
    »Error: Snapshot `formatReport > handles leap year 1` mismatched

    - Expected
    + Received

    - {}
    + {
    +   "owner": 1,
    + }

     ❯ tests/report.spec.ts:19:38
         17|   });
         18|   it("handles leap year", async () => {
         19|     expect(formatReport({owner: 1})).toMatchInlineSnapshot(`{}`);
           |                                      ^
         20|   });
         21| });

    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯

      Snapshots  1 failed
     Test Files  1 failed | 3 passed (4)
          Tests  1 failed | 21 passed (22)
       Start at  04:56:04
       Duration  704ms (transform 55ms, setup 0ms, collect 58ms, tests 22ms, environment 1ms, prepare 217ms)
- id: jobs-node-vitest-length
  origin: captured
  cause: code_error
  command: "npx vitest run"
  log: |2
     RUN  v2.1.9 {{ws}}

    stderr | test/unit/manifest.spec.ts > parseManifest > trims whitespace
    Error: password authentication failed for user app
        at {{ws}}/test/unit/manifest.spec.ts:28:19
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:146:14
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:533:11
        at runWithTimeout (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:39:7)
        at runTest (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1056:17)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runFiles (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1262:5)
        at startTests (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1271:3)
        at file://{{ws}}/node_modules/vitest/dist/chunks/runBaseTests.3qpJUEJM.js:126:11

     ❯ test/unit/manifest.spec.ts (3 tests | 1 failed) 10ms
       × parseManifest > includes tax 5ms
         → expected [] to have a length of 89 but got +0
     ✓ test/unit/recipe.spec.ts (5 tests) 6ms
    stderr | test/unit/recipe.spec.ts > Recipe API > paginates
    Error: 401 Unauthorized: token expired
        at {{ws}}/test/unit/recipe.spec.ts:7:19
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:146:14
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:533:11
        at runWithTimeout (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:39:7)
        at runTest (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1056:17)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runFiles (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1262:5)
        at startTests (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1271:3)
        at file://{{ws}}/node_modules/vitest/dist/chunks/runBaseTests.3qpJUEJM.js:126:11

     ✓ test/unit/tariff.spec.ts (6 tests) 3ms

    ⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯

    » FAIL  test/unit/manifest.spec.ts > parseManifest > includes tax
    »AssertionError: expected [] to have a length of 89 but got +0

    - Expected
    + Received

    - 89
    + 0

     ❯ test/unit/manifest.spec.ts:34:31
         32|   });
         33|   it("includes tax", async () => {
         34|     expect(parseManifest([])).toHaveLength(89);
           |                               ^
         35|   });
         36| });

    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯

     Test Files  1 failed | 2 passed (3)
          Tests  1 failed | 13 passed (14)
       Start at  04:56:06
       Duration  528ms (transform 45ms, setup 0ms, collect 42ms, tests 19ms, environment 1ms, prepare 165ms)
- id: jobs-node-vitest-unhandled
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > copperline-api@1.8.0 test
    > vitest run


     RUN  v2.1.9 {{ws}}

    stderr | src/lib/channel.spec.ts > Channel API > handles empty input
    [digest] relation users does not exist, retrying

     ✓ src/lib/channel.spec.ts (5 tests) 3ms
    stderr | src/lib/roster.spec.ts > encodeRoster > rejects missing token
    [receipt] SENTRY_DSN is not set, retrying

     ✓ src/lib/roster.spec.ts (3 tests) 33ms
     ✓ src/lib/patient.spec.ts (4 tests) 6ms
    stderr | src/lib/patient.spec.ts > Patient API > handles empty input
    Error: relation users does not exist
        at {{ws}}/src/lib/patient.spec.ts:7:19
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:146:14
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:533:11
        at runWithTimeout (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:39:7)
        at runTest (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1056:17)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runFiles (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1262:5)
        at startTests (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1271:3)
        at file://{{ws}}/node_modules/vitest/dist/chunks/runBaseTests.3qpJUEJM.js:126:11


    ⎯⎯⎯⎯⎯⎯ Unhandled Errors ⎯⎯⎯⎯⎯⎯

    Vitest caught 1 unhandled error during the test run.
    This might cause false positive tests. Resolve unhandled errors to make sure your tests are not affected.

    ⎯⎯⎯⎯ Unhandled Rejection ⎯⎯⎯⎯⎯
    »TypeError: badge.resolve is not a function
     ❯ Module.encodeRoster src/roster.ts:19:18
         17|
         18| export function encodeRoster(roster) {
         19|   Promise.reject(new TypeError("badge.resolve is not a function"));
           |                  ^
         20| }
         21|
     ❯ src/lib/roster.spec.ts:28:5
     ❯ node_modules/@vitest/runner/dist/index.js:146:14
     ❯ node_modules/@vitest/runner/dist/index.js:533:11
     ❯ runWithTimeout node_modules/@vitest/runner/dist/index.js:39:7
     ❯ runTest node_modules/@vitest/runner/dist/index.js:1056:17
     ❯ runSuite node_modules/@vitest/runner/dist/index.js:1205:15
     ❯ runSuite node_modules/@vitest/runner/dist/index.js:1205:15
     ❯ runFiles node_modules/@vitest/runner/dist/index.js:1262:5
     ❯ startTests node_modules/@vitest/runner/dist/index.js:1271:3

    This error originated in "src/lib/roster.spec.ts" test file. It doesn't mean the error was thrown inside the file itself, but while it was running.
    The latest test that might've caused the error is "drops duplicates". It might mean one of the following:
    - The error was thrown, while Vitest was running this test.
    - If the error occurred after the test had been completed, this was the last documented test before it was thrown.
    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯

     Test Files  3 passed (3)
          Tests  12 passed (12)
         Errors  1 error
       Start at  04:56:07
       Duration  577ms (transform 47ms, setup 0ms, collect 45ms, tests 42ms, environment 1ms, prepare 176ms)
- id: jobs-node-vitest-module
  origin: captured
  cause: missing_dependency
  command: "npm test"
  log: |2
    > saffron-api@0.17.0 test
    > vitest run


     RUN  v2.1.9 {{ws}}

    stderr | src/batch.test.ts > BatchService > fails when expired
    Error: relation users does not exist
        at {{ws}}/src/batch.test.ts:16:19
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:146:14
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:533:11
        at runWithTimeout (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:39:7)
        at runTest (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1056:17)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runFiles (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1262:5)
        at startTests (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1271:3)
        at file://{{ws}}/node_modules/vitest/dist/chunks/runBaseTests.3qpJUEJM.js:126:11

     ✓ src/batch.test.ts (6 tests) 7ms
     ✓ src/frame.test.ts (6 tests) 3ms
     ❯ src/bucket.test.ts (0 test)
     ✓ src/payout.test.ts (3 tests) 3ms
    stderr | src/payout.test.ts > PayoutStore > uses defaults
    [refund] SENTRY_DSN is not set, retrying


    ⎯⎯⎯⎯⎯⎯ Failed Suites 1 ⎯⎯⎯⎯⎯⎯⎯

     FAIL  src/bucket.test.ts [ src/bucket.test.ts ]
    »Error: Failed to load url nanostores (resolved id: nanostores) in {{ws}}/src/bucket.ts. Does the file exist?
     ❯ loadAndTransform node_modules/vite/dist/node/chunks/dep-BK3b2jBa.js:51969:17

    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯

     Test Files  1 failed | 3 passed (4)
          Tests  15 passed (15)
       Start at  04:57:16
       Duration  798ms (transform 62ms, setup 0ms, collect 47ms, tests 13ms, environment 1ms, prepare 245ms)
  fix: ["npm install"]
- id: jobs-node-vitest-postgres
  origin: captured
  cause: service_not_ready
  command: "pnpm test"
  log: |2
    > cobalt-api@3.18.0 test {{ws}}
    > vitest run


     RUN  v2.1.9 {{ws}}

    stderr | test/unit/venue.spec.ts > VenueStore > rounds half up
    [report] No space left on device, retrying

    stderr | test/unit/venue.spec.ts > VenueStore > handles empty input
    [glyph] connect ECONNREFUSED 127.0.0.1:6379, retrying

     ✓ test/unit/venue.spec.ts (5 tests) 3ms
     ✓ test/unit/bucket.spec.ts (6 tests) 6ms
    stderr | test/unit/bucket.spec.ts > BucketService > does not fail on null
    Error: ffprobe: command not found
        at {{ws}}/test/unit/bucket.spec.ts:13:19
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:146:14
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:533:11
        at runWithTimeout (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:39:7)
        at runTest (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1056:17)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runFiles (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1262:5)
        at startTests (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1271:3)
        at file://{{ws}}/node_modules/vitest/dist/chunks/runBaseTests.3qpJUEJM.js:126:11

    stderr | test/unit/voucher.spec.ts > convertVoucher > rounds half up
    Error: connect ECONNREFUSED 127.0.0.1:6379
        at {{ws}}/test/unit/voucher.spec.ts:6:19
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:146:14
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:533:11
        at runWithTimeout (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:39:7)
        at runTest (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1056:17)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runFiles (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1262:5)
        at startTests (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1271:3)
        at file://{{ws}}/node_modules/vitest/dist/chunks/runBaseTests.3qpJUEJM.js:126:11

     ❯ test/unit/voucher.spec.ts (3 tests | 1 failed) 10ms
       × convertVoucher > includes tax 5ms
         → connect ECONNREFUSED 127.0.0.1:5432
     ✓ test/unit/message.spec.ts (3 tests) 2ms

    ⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯

     FAIL  test/unit/voucher.spec.ts > convertVoucher > includes tax
    »Error: connect ECONNREFUSED 127.0.0.1:5432
    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯

     Test Files  1 failed | 3 passed (4)
          Tests  1 failed | 16 passed (17)
       Start at  04:56:10
       Duration  781ms (transform 51ms, setup 0ms, collect 87ms, tests 22ms, environment 1ms, prepare 249ms)

     ELIFECYCLE  Test failed. See above for more details.
  fix: ["sudo service postgresql start", "wait 127.0.0.1:5432"]
- id: jobs-node-vitest-pass-1
  origin: captured
  cause: none
  command: "npm test"
  log: |2
    > juniper-api@3.17.0 test
    > vitest run


     RUN  v2.1.9 {{ws}}

     ✓ src/lib/coupon.test.ts (7 tests) 3ms
    stderr | src/lib/coupon.test.ts > Coupon > survives failed upload
    [sensor] connect ECONNREFUSED 127.0.0.1:6379, retrying

     ✓ src/lib/harvest.test.ts (3 tests) 6ms
    stderr | src/lib/harvest.test.ts > computeHarvest > ignores unknown keys
    [sensor] getaddrinfo ENOTFOUND api.example.org, retrying

    stderr | src/lib/harvest.test.ts > computeHarvest > keeps nested keys
    TypeError: ffprobe: command not found
        at {{ws}}/src/lib/harvest.test.ts:45:19
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:146:14
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:533:11
        at runWithTimeout (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:39:7)
        at runTest (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1056:17)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runFiles (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1262:5)
        at startTests (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1271:3)
        at file://{{ws}}/node_modules/vitest/dist/chunks/runBaseTests.3qpJUEJM.js:126:11

     ✓ src/lib/sensor.test.ts (5 tests) 7ms
    stderr | src/lib/sensor.test.ts > Sensor > handles empty input
    Error: getaddrinfo ENOTFOUND api.example.org
        at {{ws}}/src/lib/sensor.test.ts:13:19
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:146:14
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:533:11
        at runWithTimeout (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:39:7)
        at runTest (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1056:17)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runFiles (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1262:5)
        at startTests (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1271:3)
        at file://{{ws}}/node_modules/vitest/dist/chunks/runBaseTests.3qpJUEJM.js:126:11

     ✓ src/lib/quota.test.ts (4 tests) 6ms
    stderr | src/lib/quota.test.ts > QuotaStore > accepts unicode
    Error: password authentication failed for user app
        at {{ws}}/src/lib/quota.test.ts:13:19
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:146:14
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:533:11
        at runWithTimeout (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:39:7)
        at runTest (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1056:17)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runFiles (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1262:5)
        at startTests (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1271:3)
        at file://{{ws}}/node_modules/vitest/dist/chunks/runBaseTests.3qpJUEJM.js:126:11


     Test Files  4 passed (4)
          Tests  19 passed (19)
       Start at  04:56:11
       Duration  698ms (transform 47ms, setup 0ms, collect 46ms, tests 22ms, environment 1ms, prepare 225ms)
- id: jobs-node-vitest-pass-2
  origin: captured
  cause: none
  command: "pnpm test"
  log: |2
    > @cobalt/web@4.9.0 test {{ws}}
    > vitest run --reporter=verbose


     RUN  v2.1.9 {{ws}}

    stderr | src/lib/payout.test.ts > splitPayout > falls back when not found
    [segment] listen EADDRINUSE: address already in use :::8080, retrying

    stderr | src/lib/payout.test.ts > splitPayout > drops duplicates
    TypeError: relation users does not exist
        at {{ws}}/src/lib/payout.test.ts:26:19
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:146:14
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:533:11
        at runWithTimeout (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:39:7)
        at runTest (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1056:17)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runFiles (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1262:5)
        at startTests (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1271:3)
        at file://{{ws}}/node_modules/vitest/dist/chunks/runBaseTests.3qpJUEJM.js:126:11

     ✓ src/lib/payout.test.ts > splitPayout > falls back when not found
     ✓ src/lib/payout.test.ts > splitPayout > keeps order
     ✓ src/lib/payout.test.ts > splitPayout > drops duplicates
    stderr | src/lib/permit.test.ts > Permit API > maps permission denied
    Error: upstream timed out after 3000ms
        at {{ws}}/src/lib/permit.test.ts:10:19
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:146:14
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:533:11
        at runWithTimeout (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:39:7)
        at runTest (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1056:17)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runFiles (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1262:5)
        at startTests (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1271:3)
        at file://{{ws}}/node_modules/vitest/dist/chunks/runBaseTests.3qpJUEJM.js:126:11

    stderr | src/lib/permit.test.ts > Permit API > rejects missing token
    Error: upstream timed out after 3000ms
        at {{ws}}/src/lib/permit.test.ts:13:19
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:146:14
        at file://{{ws}}/node_modules/@vitest/runner/dist/index.js:533:11
        at runWithTimeout (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:39:7)
        at runTest (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1056:17)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runSuite (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1205:15)
        at runFiles (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1262:5)
        at startTests (file://{{ws}}/node_modules/@vitest/runner/dist/index.js:1271:3)
        at file://{{ws}}/node_modules/vitest/dist/chunks/runBaseTests.3qpJUEJM.js:126:11

     ✓ src/lib/permit.test.ts > Permit API > returns error for duplicates
     ✓ src/lib/permit.test.ts > Permit API > rounds half up
     ✓ src/lib/permit.test.ts > Permit API > maps permission denied
     ✓ src/lib/permit.test.ts > Permit API > rejects missing token
     ✓ src/lib/recipe.test.ts > Recipe API > caches results
     ✓ src/lib/recipe.test.ts > Recipe API > keeps order
     ✓ src/lib/recipe.test.ts > Recipe API > accepts unicode
     ✓ src/lib/recipe.test.ts > Recipe API > retries after failure
     ✓ src/lib/recipe.test.ts > Recipe API > trims whitespace
    stderr | src/lib/recipe.test.ts > Recipe API > accepts unicode
    [shipment] upstream timed out after 3000ms, retrying

     ✓ src/lib/wallet.test.ts > Wallet > survives failed upload
     ✓ src/lib/wallet.test.ts > Wallet > ignores unknown keys
     ✓ src/lib/wallet.test.ts > Wallet > caches results

     Test Files  4 passed (4)
          Tests  15 passed (15)
       Start at  04:56:13
       Duration  828ms (transform 50ms, setup 0ms, collect 55ms, tests 21ms, environment 1ms, prepare 261ms)
- id: jobs-node-mocha-equal
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > @basalt/core@0.14.0 test
    > mocha



      AuctionStore
        ✔ caches results
        ✔ retries after failure
        ✔ keeps order

      Bucket API
        ✔ wraps fatal errors
        ✔ maps permission denied
        ✔ trims whitespace
        ✔ survives failed upload
        ✔ raises error on bad id

      syncTariff
        ✔ ignores unknown keys
        ✔ wraps fatal errors
    »    1) includes tax

      Tile
    [invoice] certificate verify failed, retrying
        ✔ accepts unicode
    Error: EACCES: permission denied, open /var/log/app.log
        at Context.<anonymous> ({{ws}}/test/tile.test.js:7:19)
        at callFn ({{ws}}/node_modules/mocha/lib/runnable.js:364:21)
        at Runnable.run ({{ws}}/node_modules/mocha/lib/runnable.js:352:5)
        at Runner.runTest ({{ws}}/node_modules/mocha/lib/runner.js:677:10)
        at {{ws}}/node_modules/mocha/lib/runner.js:800:12
        at next ({{ws}}/node_modules/mocha/lib/runner.js:592:14)
        at {{ws}}/node_modules/mocha/lib/runner.js:602:7
        at next ({{ws}}/node_modules/mocha/lib/runner.js:485:14)
        at Immediate._onImmediate ({{ws}}/node_modules/mocha/lib/runner.js:570:5)
        at process.processImmediate (node:internal/timers:483:21)
        ✔ rounds half up
        ✔ caches results


      13 passing (11ms)
      1 failing

      1) syncTariff
           includes tax:

    »      AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:

    »40 !== 838

          + expected - actual

          -40
          +838

          at Context.<anonymous> (test/tariff.test.js:43:12)
          at process.processImmediate (node:internal/timers:483:21)
- id: jobs-node-mocha-type
  origin: captured
  cause: code_error
  command: "yarn test"
  log: |2
    yarn run v1.22.22
    $ mocha


      Ledger
        ✔ logs connection refused
        ✔ wraps fatal errors
        ✔ reports timeout error

      loadMember
        ✔ logs connection refused
        ✔ uses defaults
    »    1) applies discount once

      Permit
        ✔ uses defaults
        ✔ rounds half up
        ✔ logs connection refused
    [coupon] password authentication failed for user app, retrying
        ✔ survives failed upload
        ✔ rejects missing token
        ✔ trims whitespace

      Policy
    [invoice] 401 Unauthorized: token expired, retrying
        ✔ logs connection refused
        ✔ falls back when not found
        ✔ caches results


      14 passing (9ms)
      1 failing

      1) loadMember
           applies discount once:
    »     TypeError: Cannot destructure property 'slug' of 'member' as it is null.
          at loadMember (src/member.js:38:11)
          at Context.<anonymous> (test/member.spec.js:47:5)
          at process.processImmediate (node:internal/timers:483:21)



    error Command failed with exit code 1.
    info Visit https://yarnpkg.com/en/docs/cli/run for documentation about this command.
- id: jobs-node-mocha-timeout
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > @drift/core@2.7.0 test
    > mocha --timeout 200 --exit



      convertBeacon
        ✔ retries after failure
        ✔ raises error on bad id
    »    1) counts partial days

      Station API
        ✔ raises error on bad id
        ✔ accepts unicode
        ✔ survives failed upload
        ✔ paginates
    [sample] password authentication failed for user app, retrying
        ✔ does not fail on null
    [bucket] No space left on device, retrying
        ✔ returns error for duplicates
        ✔ rounds half up

      Widget
        ✔ retries after failure
        ✔ logs connection refused
        ✔ is idempotent
    [cart] relation users does not exist, retrying
        ✔ wraps fatal errors
        ✔ survives failed upload
        ✔ rounds half up
        ✔ ignores unknown keys


      16 passing (209ms)
      1 failing

      1) convertBeacon
           counts partial days:
    »     Error: Timeout of 200ms exceeded. For async tests and hooks, ensure "done()" is called; if returning a Promise, ensure it resolves. ({{ws}}/test/beacon.test.js)
          at listOnTimeout (node:internal/timers:581:17)
          at process.processTimers (node:internal/timers:519:7)
- id: jobs-node-mocha-dot
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > nimbus-api@5.3.0 test
    > mocha -R dot


    Error: EACCES: permission denied, open /var/log/app.log
        at Context.<anonymous> ({{ws}}/test/album.spec.js:4:19)
        at callFn ({{ws}}/node_modules/mocha/lib/runnable.js:364:21)
        at Runnable.run ({{ws}}/node_modules/mocha/lib/runnable.js:352:5)
        at Runner.runTest ({{ws}}/node_modules/mocha/lib/runner.js:677:10)
        at {{ws}}/node_modules/mocha/lib/runner.js:800:12
        at next ({{ws}}/node_modules/mocha/lib/runner.js:592:14)
        at {{ws}}/node_modules/mocha/lib/runner.js:602:7
        at next ({{ws}}/node_modules/mocha/lib/runner.js:485:14)
        at Immediate._onImmediate ({{ws}}/node_modules/mocha/lib/runner.js:570:5)
        at process.processImmediate (node:internal/timers:483:21)

      ......!.Error: relation users does not exist
        at Context.<anonymous> ({{ws}}/test/digest.spec.js:7:19)
        at callFn ({{ws}}/node_modules/mocha/lib/runnable.js:364:21)
        at Runnable.run ({{ws}}/node_modules/mocha/lib/runnable.js:352:5)
        at Runner.runTest ({{ws}}/node_modules/mocha/lib/runner.js:677:10)
        at {{ws}}/node_modules/mocha/lib/runner.js:800:12
        at next ({{ws}}/node_modules/mocha/lib/runner.js:592:14)
        at {{ws}}/node_modules/mocha/lib/runner.js:602:7
        at next ({{ws}}/node_modules/mocha/lib/runner.js:485:14)
        at Immediate._onImmediate ({{ws}}/node_modules/mocha/lib/runner.js:570:5)
        at process.processImmediate (node:internal/timers:483:21)
    ......[lease] listen EADDRINUSE: address already in use :::8080, retrying
    .

      14 passing (11ms)
      1 failing

      1) splitCart
    »       honours overrides:

    »      AssertionError [ERR_ASSERTION]: Expected values to be strictly deep-equal:
    + actual - expected

      {
    +   status: 1
    -   status: '1'
      }
          + expected - actual

           {
          -  "status": 1
          +  "status": "1"
           }

          at Context.<anonymous> (test/cart.spec.js:13:12)
          at process.processImmediate (node:internal/timers:483:21)
- id: jobs-node-mocha-postgres
  origin: captured
  cause: service_not_ready
  command: "npm test"
  log: |2
    > @drift/core@5.18.0 test
    > mocha



      BadgeService
        ✔ accepts unicode
        ✔ keeps order
    [wallet] getaddrinfo ENOTFOUND api.example.org, retrying
        ✔ caches results
        ✔ rejects missing token

      CourseService
        ✔ fails when expired
        ✔ wraps fatal errors
        ✔ retries after failure
        ✔ rounds half up
        ✔ is idempotent
        ✔ survives failed upload
        ✔ ignores unknown keys

      ProfileService
    [folder] listen EADDRINUSE: address already in use :::8080, retrying
        ✔ caches results
        ✔ is idempotent
    Error: 401 Unauthorized: token expired
        at Context.<anonymous> ({{ws}}/test/profile.spec.js:10:19)
        at callFn ({{ws}}/node_modules/mocha/lib/runnable.js:364:21)
        at Runnable.run ({{ws}}/node_modules/mocha/lib/runnable.js:352:5)
        at Runner.runTest ({{ws}}/node_modules/mocha/lib/runner.js:677:10)
        at {{ws}}/node_modules/mocha/lib/runner.js:800:12
        at next ({{ws}}/node_modules/mocha/lib/runner.js:592:14)
        at {{ws}}/node_modules/mocha/lib/runner.js:602:7
        at next ({{ws}}/node_modules/mocha/lib/runner.js:485:14)
        at Immediate._onImmediate ({{ws}}/node_modules/mocha/lib/runner.js:570:5)
        at process.processImmediate (node:internal/timers:483:21)
        ✔ keeps order

      rankVehicle
        ✔ falls back when not found
        ✔ fails when expired
        1) keeps nested keys


      16 passing (15ms)
      1 failing

      1) rankVehicle
           keeps nested keys:
    »     Error: connect ECONNREFUSED 127.0.0.1:5432
          at TCPConnectWrap.afterConnect [as oncomplete] (node:net:1611:16)
  fix: ["sudo service postgresql start", "wait 127.0.0.1:5432"]
- id: jobs-node-mocha-module
  origin: captured
  cause: missing_dependency
  command: "npm test"
  log: |2
    > saffron@4.17.0 test
    > mocha


    » Exception during run: Error: Cannot find module 'sinon'
    Require stack:
    - {{ws}}/test/batch.test.js
        at Module._resolveFilename (node:internal/modules/cjs/loader:1207:15)
        at Module._load (node:internal/modules/cjs/loader:1038:27)
        at Module.require (node:internal/modules/cjs/loader:1289:19)
        at require (node:internal/modules/helpers:182:18)
        at Object.<anonymous> ({{ws}}/test/batch.test.js:3:15)
        at Module._compile (node:internal/modules/cjs/loader:1521:14)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at cjsLoader (node:internal/modules/esm/translators:298:15)
        at ModuleWrap.<anonymous> (node:internal/modules/esm/translators:240:7)
        at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
        at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
        at async formattedImport ({{ws}}/node_modules/mocha/lib/nodejs/esm-utils.js:9:14)
        at async exports.requireOrImport ({{ws}}/node_modules/mocha/lib/nodejs/esm-utils.js:42:28)
        at async exports.loadFilesAsync ({{ws}}/node_modules/mocha/lib/nodejs/esm-utils.js:100:20)
        at async singleRun ({{ws}}/node_modules/mocha/lib/cli/run-helpers.js:162:3)
        at async exports.handler ({{ws}}/node_modules/mocha/lib/cli/run.js:375:5) {
      code: 'MODULE_NOT_FOUND',
      requireStack: [ '{{ws}}/test/batch.test.js' ]
    }
  fix: ["npm install"]
- id: jobs-node-mocha-pass
  origin: captured
  cause: none
  command: "npm test"
  log: |2
    > pylon-api@2.10.0 test
    > mocha



      Coupon API
        ✔ rejects missing token
        ✔ accepts unicode
        ✔ returns error for duplicates
        ✔ reports timeout error
        ✔ falls back when not found
        ✔ maps permission denied
        ✔ uses defaults

      DeviceService
    Error: relation users does not exist
        at Context.<anonymous> ({{ws}}/test/device.spec.js:4:19)
        at callFn ({{ws}}/node_modules/mocha/lib/runnable.js:364:21)
        at Runnable.run ({{ws}}/node_modules/mocha/lib/runnable.js:352:5)
        at Runner.runTest ({{ws}}/node_modules/mocha/lib/runner.js:677:10)
        at {{ws}}/node_modules/mocha/lib/runner.js:800:12
        at next ({{ws}}/node_modules/mocha/lib/runner.js:592:14)
        at {{ws}}/node_modules/mocha/lib/runner.js:602:7
        at next ({{ws}}/node_modules/mocha/lib/runner.js:485:14)
        at Immediate._onImmediate ({{ws}}/node_modules/mocha/lib/runner.js:570:5)
        at process.processImmediate (node:internal/timers:483:21)
        ✔ caches results
        ✔ falls back when not found
        ✔ keeps order
        ✔ rounds half up

      splitRoster
        ✔ retries after failure
    Error: SENTRY_DSN is not set
        at Context.<anonymous> ({{ws}}/test/roster.spec.js:43:19)
        at callFn ({{ws}}/node_modules/mocha/lib/runnable.js:364:21)
        at Runnable.run ({{ws}}/node_modules/mocha/lib/runnable.js:352:5)
        at Runner.runTest ({{ws}}/node_modules/mocha/lib/runner.js:677:10)
        at {{ws}}/node_modules/mocha/lib/runner.js:800:12
        at next ({{ws}}/node_modules/mocha/lib/runner.js:592:14)
        at {{ws}}/node_modules/mocha/lib/runner.js:602:7
        at next ({{ws}}/node_modules/mocha/lib/runner.js:485:14)
        at Immediate._onImmediate ({{ws}}/node_modules/mocha/lib/runner.js:570:5)
        at process.processImmediate (node:internal/timers:483:21)
        ✔ logs connection refused
    Error: EACCES: permission denied, open /var/log/app.log
        at Context.<anonymous> ({{ws}}/test/roster.spec.js:46:34)
        at callFn ({{ws}}/node_modules/mocha/lib/runnable.js:364:21)
        at Runnable.run ({{ws}}/node_modules/mocha/lib/runnable.js:352:5)
        at Runner.runTest ({{ws}}/node_modules/mocha/lib/runner.js:677:10)
        at {{ws}}/node_modules/mocha/lib/runner.js:800:12
        at next ({{ws}}/node_modules/mocha/lib/runner.js:592:14)
        at {{ws}}/node_modules/mocha/lib/runner.js:602:7
        at next ({{ws}}/node_modules/mocha/lib/runner.js:485:14)
        at Immediate._onImmediate ({{ws}}/node_modules/mocha/lib/runner.js:570:5)
        at process.processImmediate (node:internal/timers:483:21)
        ✔ applies discount once


      14 passing (10ms)
- id: jobs-node-mocha-pass-yarn
  origin: captured
  cause: none
  command: "yarn test"
  log: |2
    yarn run v1.22.22
    $ mocha


      Ledger API
        ✔ paginates
        ✔ falls back when not found
        ✔ retries after failure
    [journal] EACCES: permission denied, open /var/log/app.log, retrying
        ✔ ignores unknown keys
        ✔ survives failed upload
        ✔ caches results

      PatientService
    [booking] listen EADDRINUSE: address already in use :::8080, retrying
        ✔ rounds half up
        ✔ wraps fatal errors
        ✔ retries after failure
    [ticket] connect ECONNREFUSED 127.0.0.1:6379, retrying
        ✔ falls back when not found
        ✔ fails when expired
        ✔ handles empty input

      collectSurvey
        ✔ uses defaults
        ✔ accepts unicode
    ERROR certificate verify failed
    (node:5870) DeprecationWarning: resolve() will fail in the next major
    (Use `node --trace-deprecation ...` to show where the warning was created)
        ✔ splits evenly


      15 passing (9ms)

    Done in 0.28s.
- id: jobs-node-test-tap
  origin: captured
  cause: code_error
  command: "node --test"
  log: |2
    TAP version 13
    # Subtest: Invoice API
        # Subtest: logs connection refused
        ok 1 - logs connection refused
          ---
          duration_ms: 1.027302
          ...
        # Subtest: retries after failure
        ok 2 - retries after failure
          ---
          duration_ms: 0.151874
          ...
        # Subtest: survives failed upload
        ok 3 - survives failed upload
          ---
          duration_ms: 0.143659
          ...
        # Subtest: accepts unicode
        ok 4 - accepts unicode
          ---
          duration_ms: 0.142567
          ...
        # Subtest: rounds half up
        ok 5 - rounds half up
          ---
          duration_ms: 0.137096
          ...
        # Subtest: returns error for duplicates
        ok 6 - returns error for duplicates
          ---
          duration_ms: 0.136455
          ...
        # Subtest: reports timeout error
        ok 7 - reports timeout error
          ---
          duration_ms: 0.195396
          ...
        1..7
    ok 1 - Invoice API
      ---
      duration_ms: 3.595978
      type: 'suite'
      ...
    # Subtest: collectLease
        # Subtest: fails when expired
        ok 1 - fails when expired
          ---
          duration_ms: 0.959605
          ...
        # Subtest: logs connection refused
        ok 2 - logs connection refused
          ---
          duration_ms: 0.174236
          ...
        # Subtest: includes tax
    »    not ok 3 - includes tax
          ---
          duration_ms: 1.024657
          location: '{{ws}}/test/lease.test.js:31:3'
          failureType: 'testCodeFailure'
    »      error: 'title should be set'
          code: 'ERR_ASSERTION'
          name: 'AssertionError'
          expected: true
          actual: 0
          operator: '=='
          stack: |-
            TestContext.<anonymous> ({{ws}}/test/lease.test.js:32:12)
            Test.runInAsyncScope (node:async_hooks:206:9)
            Test.run (node:internal/test_runner/test:796:25)
            Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
            Test.postRun (node:internal/test_runner/test:889:19)
            Test.run (node:internal/test_runner/test:835:12)
            async Suite.processPendingSubtests (node:internal/test_runner/test:526:7)
          ...
        1..3
    not ok 2 - collectLease
      ---
      duration_ms: 3.654037
      type: 'suite'
      location: '{{ws}}/test/lease.test.js:24:1'
      failureType: 'subtestsFailed'
      error: '1 subtest failed'
      code: 'ERR_TEST_FAILURE'
      ...
    1..2
    # tests 10
    # suites 2
    # pass 9
    # fail 1
    # cancelled 0
    # skipped 0
    # todo 0
    # duration_ms 232.886324
- id: jobs-node-test-spec
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > @vesper/core@0.5.0 test
    > node --test --test-reporter=spec

    ▶ estimateManifest
      ✔ ignores unknown keys (0.894494ms)
      ✔ maps permission denied (0.158617ms)
    »  ✖ escapes quotes (1.676697ms)
    »    AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:

    »    57 !== 512

            at TestContext.<anonymous> ({{ws}}/test/manifest.test.js:39:12)
            at Test.runInAsyncScope (node:async_hooks:206:9)
            at Test.run (node:internal/test_runner/test:796:25)
            at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
            at Test.postRun (node:internal/test_runner/test:889:19)
            at Test.run (node:internal/test_runner/test:835:12)
            at async Suite.processPendingSubtests (node:internal/test_runner/test:526:7) {
          generatedMessage: true,
          code: 'ERR_ASSERTION',
          actual: 57,
          expected: 512,
          operator: 'strictEqual'
        }

    ✖ estimateManifest (4.230736ms)
    ▶ Tile
      ✔ falls back when not found (0.994861ms)
      ✔ returns error for duplicates (0.168926ms)
      ✔ rejects missing token (0.178323ms)
      ✔ logs connection refused (0.168004ms)
      ✔ handles empty input (0.145031ms)
    ✔ Tile (3.220616ms)
    ℹ tests 8
    ℹ suites 2
    ℹ pass 7
    ℹ fail 1
    ℹ cancelled 0
    ℹ skipped 0
    ℹ todo 0
    ℹ duration_ms 234.851952

    ✖ failing tests:

    test at test/manifest.test.js:38:3
    ✖ escapes quotes (1.676697ms)
      AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:

      57 !== 512

          at TestContext.<anonymous> ({{ws}}/test/manifest.test.js:39:12)
          at Test.runInAsyncScope (node:async_hooks:206:9)
          at Test.run (node:internal/test_runner/test:796:25)
          at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
          at Test.postRun (node:internal/test_runner/test:889:19)
          at Test.run (node:internal/test_runner/test:835:12)
          at async Suite.processPendingSubtests (node:internal/test_runner/test:526:7) {
        generatedMessage: true,
        code: 'ERR_ASSERTION',
        actual: 57,
        expected: 512,
        operator: 'strictEqual'
      }
- id: jobs-node-test-type
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > @pylon/web@3.0.0 test
    > node --test --test-reporter=spec

    ▶ encodeBadge
      ✔ raises error on bad id (0.861301ms)
      ✔ falls back when not found (0.156974ms)
    »  ✖ includes tax (0.580987ms)
    »    TypeError [Error]: badge is not iterable
            at encodeBadge ({{ws}}/src/badge.js:10:24)
            at TestContext.<anonymous> ({{ws}}/test/badge.test.js:20:5)
            at Test.runInAsyncScope (node:async_hooks:206:9)
            at Test.run (node:internal/test_runner/test:796:25)
            at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
            at Test.postRun (node:internal/test_runner/test:889:19)
            at Test.run (node:internal/test_runner/test:835:12)
            at async Suite.processPendingSubtests (node:internal/test_runner/test:526:7)

    ✖ encodeBadge (3.10513ms)
    ▶ MessageStore
      ✔ ignores unknown keys (1.020499ms)
      ✔ fails when expired (0.158737ms)
      ✔ raises error on bad id (0.154389ms)
      ✔ rounds half up (0.147255ms)
      ✔ handles empty input (0.168986ms)
      ✔ uses defaults (0.138689ms)
      ✔ wraps fatal errors (0.199974ms)
    ✔ MessageStore (3.624952ms)
    ℹ tests 10
    ℹ suites 2
    ℹ pass 9
    ℹ fail 1
    ℹ cancelled 0
    ℹ skipped 0
    ℹ todo 0
    ℹ duration_ms 235.43412

    ✖ failing tests:

    test at test/badge.test.js:19:3
    ✖ includes tax (0.580987ms)
      TypeError [Error]: badge is not iterable
          at encodeBadge ({{ws}}/src/badge.js:10:24)
          at TestContext.<anonymous> ({{ws}}/test/badge.test.js:20:5)
          at Test.runInAsyncScope (node:async_hooks:206:9)
          at Test.run (node:internal/test_runner/test:796:25)
          at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
          at Test.postRun (node:internal/test_runner/test:889:19)
          at Test.run (node:internal/test_runner/test:835:12)
          at async Suite.processPendingSubtests (node:internal/test_runner/test:526:7)
- id: jobs-node-test-version
  origin: captured
  cause: runtime_version
  command: "npm test"
  log: |2
    > nimbus-api@1.3.0 test
    > node --test --test-reporter=spec

    node:internal/modules/cjs/loader:1031
          throw new ERR_UNKNOWN_BUILTIN_MODULE(request);
          ^

    »Error [ERR_UNKNOWN_BUILTIN_MODULE]: No such built-in module: node:sqlite
        at Module._load (node:internal/modules/cjs/loader:1031:13)
        at Module.require (node:internal/modules/cjs/loader:1289:19)
        at require (node:internal/modules/helpers:182:18)
        at Object.<anonymous> ({{ws}}/src/refund.js:1:26)
        at Module._compile (node:internal/modules/cjs/loader:1521:14)
        at Module._extensions..js (node:internal/modules/cjs/loader:1623:10)
        at Module.load (node:internal/modules/cjs/loader:1266:32)
        at Module._load (node:internal/modules/cjs/loader:1091:12)
        at Module.require (node:internal/modules/cjs/loader:1289:19)
        at require (node:internal/modules/helpers:182:18) {
      code: 'ERR_UNKNOWN_BUILTIN_MODULE'
    }

    Node.js v20.20.2
    ✖ {{ws}}/test/refund.test.js (95.867644ms)
      'test failed'

    Error: relation users does not exist
        at TestContext.<anonymous> ({{ws}}/test/wallet.test.js:5:19)
        at Test.runInAsyncScope (node:async_hooks:206:9)
        at Test.run (node:internal/test_runner/test:796:25)
        at Test.start (node:internal/test_runner/test:702:17)
        at node:internal/test_runner/test:1133:71
        at node:internal/per_context/primordials:482:82
        at new Promise (<anonymous>)
        at new SafePromise (node:internal/per_context/primordials:450:29)
        at node:internal/per_context/primordials:482:9
        at Array.map (<anonymous>)
    [report] upstream timed out after 3000ms, retrying
    ▶ Wallet
      ✔ rounds half up (3.451207ms)
      ✔ rejects missing token (0.296305ms)
      ✔ uses defaults (0.333945ms)
      ✔ retries after failure (0.216165ms)
    ✔ Wallet (5.750008ms)
    ℹ tests 5
    ℹ suites 1
    ℹ pass 4
    ℹ fail 1
    ℹ cancelled 0
    ℹ skipped 0
    ℹ todo 0
    ℹ duration_ms 212.07226

    ✖ failing tests:

    test at test/refund.test.js:1:1
    ✖ {{ws}}/test/refund.test.js (95.867644ms)
      'test failed'
- id: jobs-node-test-pass-tap
  origin: captured
  cause: none
  command: "node --test"
  log: |2
    TAP version 13
    # Error: connect ECONNREFUSED 127.0.0.1:6379
    # Subtest: validateChannel
        # Subtest: rounds half up
        ok 1 - rounds half up
          ---
          duration_ms: 0.867753
          ...
        # Subtest: rejects missing token
        ok 2 - rejects missing token
          ---
          duration_ms: 0.162684
          ...
        # Subtest: keeps nested keys
        ok 3 - keeps nested keys
          ---
          duration_ms: 1.308689
          ...
        1..3
    ok 1 - validateChannel
      ---
      duration_ms: 3.80016
      type: 'suite'
      ...
    # Error: ffprobe: command not found
    #     at TestContext.<anonymous> ({{ws}}/test/quota.test.js:11:19)
    #     at Test.runInAsyncScope (node:async_hooks:206:9)
    #     at Test.run (node:internal/test_runner/test:796:25)
    #     at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
    #     at Test.postRun (node:internal/test_runner/test:889:19)
    #     at Test.run (node:internal/test_runner/test:835:12)
    #     at async Suite.processPendingSubtests (node:internal/test_runner/test:526:7)
    # Subtest: Quota
        # Subtest: survives failed upload
        ok 1 - survives failed upload
          ---
          duration_ms: 1.028364
          ...
        # Subtest: rejects missing token
        ok 2 - rejects missing token
          ---
          duration_ms: 0.157675
          ...
        # Subtest: uses defaults
        ok 3 - uses defaults
          ---
          duration_ms: 2.715511
          ...
        # Subtest: returns error for duplicates
        ok 4 - returns error for duplicates
          ---
          duration_ms: 0.155832
          ...
        # Subtest: wraps fatal errors
        ok 5 - wraps fatal errors
          ---
          duration_ms: 0.250739
          ...
        1..5
    ok 2 - Quota
      ---
      duration_ms: 6.009253
      type: 'suite'
      ...
    1..2
    # tests 8
    # suites 2
    # pass 8
    # fail 0
    # cancelled 0
    # skipped 0
    # todo 0
    # duration_ms 231.431622
- id: jobs-node-test-pass-spec
  origin: captured
  cause: none
  command: "npm test"
  log: |2
    > @mosaic/web@0.19.0 test
    > node --test --test-reporter=spec

    Error: connect ECONNREFUSED 127.0.0.1:6379
        at TestContext.<anonymous> ({{ws}}/test/lease.test.js:25:19)
        at Test.runInAsyncScope (node:async_hooks:206:9)
        at Test.run (node:internal/test_runner/test:796:25)
        at Suite.processPendingSubtests (node:internal/test_runner/test:526:18)
        at Test.postRun (node:internal/test_runner/test:889:19)
        at Test.run (node:internal/test_runner/test:835:12)
        at async Suite.processPendingSubtests (node:internal/test_runner/test:526:7)
    ▶ renderLease
      ✔ logs connection refused (0.870188ms)
      ✔ accepts unicode (0.152004ms)
      ✔ sorts newest first (2.415259ms)
    ✔ renderLease (4.908544ms)
    [message] getaddrinfo ENOTFOUND api.example.org, retrying
    ▶ Tariff API
      ✔ retries after failure (1.022623ms)
      ✔ paginates (0.165319ms)
      ✔ handles empty input (0.181259ms)
      ✔ rounds half up (1.488275ms)
      ✔ keeps order (0.158106ms)
    ✔ Tariff API (4.579529ms)
    ℹ tests 8
    ℹ suites 2
    ℹ pass 8
    ℹ fail 0
    ℹ cancelled 0
    ℹ skipped 0
    ℹ todo 0
    ℹ duration_ms 233.650935
- id: jobs-node-ava-is
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > acme@0.1.0 test
    > ava


      ✔ policy › logs connection refused
      ✔ policy › wraps fatal errors
      ✔ policy › uses defaults
      ✔ policy › survives failed upload
      ✔ policy › maps permission denied
      ✔ policy › handles empty input
      ✔ policy › raises error on bad id
    Error: SENTRY_DSN is not set
        at file://{{ws}}/test/forecast.spec.js:3:17
        at Test.callFn (file://{{ws}}/node_modules/ava/lib/test.js:525:26)
        at Test.run (file://{{ws}}/node_modules/ava/lib/test.js:534:33)
        at Runner.runSingle (file://{{ws}}/node_modules/ava/lib/runner.js:280:33)
        at Runner.runTest (file://{{ws}}/node_modules/ava/lib/runner.js:362:30)
        at process.processTicksAndRejections (node:internal/process/task_queues:95:5)
        at async Promise.all (index 0)
        at async file://{{ws}}/node_modules/ava/lib/runner.js:515:21
        at async Runner.start (file://{{ws}}/node_modules/ava/lib/runner.js:523:15)
      ✔ forecast › survives failed upload
      ✔ forecast › ignores unknown keys
      ✔ forecast › wraps fatal errors
      ✔ forecast › maps permission denied
      ✔ segment › uses defaults
      ✔ segment › returns error for duplicates
    »  ✘ [fail]: segment › escapes quotes
      ─

      segment › escapes quotes

      test/segment.spec.js:28

       27: test("escapes quotes", async t => {
       28:   t.is(applySegment(66), 686);
       29:   t.pass();

      Difference (- actual, + expected):

      - 66
      + 686

      › file://test/segment.spec.js:28:5

      ─

      1 test failed
- id: jobs-node-ava-throw
  origin: captured
  cause: code_error
  command: "yarn test"
  log: |2
    yarn run v1.22.22
    $ ava

      ✔ campaign › handles empty input
      ✔ campaign › logs connection refused
      ✔ campaign › wraps fatal errors
      ✔ campaign › reports timeout error
    [member] getaddrinfo ENOTFOUND api.example.org, retrying
      ✔ member › returns error for duplicates
      ✔ member › handles empty input
      ✔ member › keeps order
      ✔ member › fails when expired
      ✔ member › caches results
      ✔ member › survives failed upload
      ✔ member › uses defaults
    Error: listen EADDRINUSE: address already in use :::8080
        at file://{{ws}}/test/member.test.js:19:17
        at Test.callFn (file://{{ws}}/node_modules/ava/lib/test.js:525:26)
        at Test.run (file://{{ws}}/node_modules/ava/lib/test.js:534:33)
        at Runner.runSingle (file://{{ws}}/node_modules/ava/lib/runner.js:280:33)
        at Runner.runTest (file://{{ws}}/node_modules/ava/lib/runner.js:362:30)
        at process.processTicksAndRejections (node:internal/process/task_queues:95:5)
        at async Promise.all (index 4)
        at async file://{{ws}}/node_modules/ava/lib/runner.js:515:21
        at async Runner.start (file://{{ws}}/node_modules/ava/lib/runner.js:523:15)
    [thread] ffprobe: command not found, retrying
      ✔ station › falls back when not found
      ✔ station › rejects missing token
      ✔ station › raises error on bad id
      ✔ station › trims whitespace
      ✔ station › accepts unicode
      ✔ station › paginates
      ✔ station › retries after failure
    Error: relation users does not exist
        at file://{{ws}}/test/station.test.js:27:17
        at Test.callFn (file://{{ws}}/node_modules/ava/lib/test.js:525:26)
        at Test.run (file://{{ws}}/node_modules/ava/lib/test.js:534:33)
        at Runner.runSingle (file://{{ws}}/node_modules/ava/lib/runner.js:280:33)
        at Runner.runTest (file://{{ws}}/node_modules/ava/lib/runner.js:362:30)
        at process.processTicksAndRejections (node:internal/process/task_queues:95:5)
        at async Promise.all (index 6)
        at async file://{{ws}}/node_modules/ava/lib/runner.js:515:21
        at async Runner.start (file://{{ws}}/node_modules/ava/lib/runner.js:523:15)
    [permit] listen EADDRINUSE: address already in use :::8080, retrying
      ✔ receipt › handles empty input
      ✔ receipt › trims whitespace
    »  ✘ [fail]: receipt › limits page size Rejected promise returned by test
      ─

      receipt › limits page size

      Rejected promise returned by test. Reason:

      TypeError {
    »    message: 'Cannot read properties of undefined (reading \'label\')',
      }

      TypeError: Cannot read properties of undefined (reading 'label')
          at collectReceipt (file://{{ws}}/src/receipt.js:43:18)
          at file://{{ws}}/test/receipt.test.js:53:3
          at Test.callFn (file://{{ws}}/node_modules/ava/lib/test.js:525:26)
          at Test.run (file://{{ws}}/node_modules/ava/lib/test.js:534:33)
          at Runner.runSingle (file://{{ws}}/node_modules/ava/lib/runner.js:280:33)
          at Runner.runTest (file://{{ws}}/node_modules/ava/lib/runner.js:362:30)
          at process.processTicksAndRejections (node:internal/process/task_queues:95:5)
          at async Promise.all (index 2)
          at async file://{{ws}}/node_modules/ava/lib/runner.js:515:21
          at async Runner.start (file://{{ws}}/node_modules/ava/lib/runner.js:523:15)

      ─

      1 test failed
    error Command failed with exit code 1.
    info Visit https://yarnpkg.com/en/docs/cli/run for documentation about this command.
- id: jobs-node-ava-pass
  origin: captured
  cause: none
  command: "npm test"
  log: |2
    > drift@5.4.0 test
    > ava


      ✔ digest › caches results
      ✔ digest › ignores unknown keys
      ✔ digest › retries after failure
      ✔ digest › fails when expired
    [manifest] ffprobe: command not found, retrying
      ✔ badge › ignores unknown keys
      ✔ badge › fails when expired
      ✔ badge › does not fail on null
      ✔ badge › retries after failure
      ✔ badge › rejects missing token
      ✔ badge › falls back when not found
      ✔ badge › paginates
      ✔ ticket › fails when expired
      ✔ ticket › retries after failure
      ✔ ticket › applies discount once
        ℹ ffprobe: command not found
      ─

      14 tests passed
- id: jobs-node-tsc
  origin: captured
  cause: code_error
  command: "npm run typecheck"
  log: |2
    > @mosaic/web@0.9.0 typecheck
    > tsc --noEmit

    »src/channel.ts(2,50): error TS18048: 'region' is possibly 'undefined'.
    src/contract.ts(3,14): error TS2741: Property 'region' is missing in type '{ version: string; }' but required in type 'Manifest'.
    src/coupon.ts(3,39): error TS2339: Property 'region' does not exist on type 'Auction'.
    src/profile.ts(3,14): error TS2741: Property 'region' is missing in type '{ version: string; }' but required in type 'Manifest'.
    src/tariff.ts(3,10): error TS2345: Argument of type 'number' is not assignable to parameter of type 'string'.
    src/tile.ts(3,14): error TS2741: Property 'region' is missing in type '{ version: string; }' but required in type 'Manifest'.
- id: jobs-node-tsc-pretty
  origin: captured
  cause: code_error
  command: "yarn build"
  log: |2
    yarn run v1.22.22
    $ tsc --pretty
    »src/digest.ts:36:10 - error TS2345: Argument of type 'number' is not assignable to parameter of type 'string'.

    36 estimate(474);
                ~~~

    src/roster.ts:36:14 - error TS2741: Property 'region' is missing in type '{ title: string; }' but required in type 'Booking'.

    36 export const x: Booking = { title: "" };
                    ~

      src/roster.ts:35:33
        35 type Booking = { title: string; region: number };
                                           ~~~~~~
        'region' is declared here.

    src/route.ts:36:42 - error TS2339: Property 'region' does not exist on type 'Station'.

    36 export const resolve = (x: Station) => x.region;
                                                ~~~~~~


    Found 3 errors in 3 files.

    Errors  Files
         1  src/digest.ts:36
         1  src/roster.ts:36
         1  src/route.ts:36
    error Command failed with exit code 2.
    info Visit https://yarnpkg.com/en/docs/cli/run for documentation about this command.
- id: jobs-node-tsc-export
  origin: captured
  cause: code_error
  command: "pnpm build"
  log: |2
    > fernway@5.6.0 build {{ws}}
    > tsc -p .

    »src/api.ts(28,10): error TS2305: Module '"./playlist"' has no exported member 'normalizePlaylist'.
     ELIFECYCLE  Command failed with exit code 2.
     WARN   Local package.json exists, but node_modules missing, did you mean to install?
- id: jobs-node-tsc-module
  origin: captured
  cause: missing_dependency
  command: "npm run build"
  log: |2
    > vesper@4.19.0 build
    > tsc

    »src/frame.ts(5,21): error TS2307: Cannot find module 'express' or its corresponding type declarations.
    src/frame.ts(6,19): error TS2307: Cannot find module 'zod' or its corresponding type declarations.
    src/permit.ts(5,21): error TS2307: Cannot find module 'express' or its corresponding type declarations.
    src/permit.ts(6,19): error TS2307: Cannot find module 'zod' or its corresponding type declarations.
    src/survey.ts(5,21): error TS2307: Cannot find module 'express' or its corresponding type declarations.
    src/survey.ts(6,19): error TS2307: Cannot find module 'zod' or its corresponding type declarations.
  fix: ["npm install"]
- id: jobs-node-eslint-undef
  origin: captured
  cause: code_error
  command: "npm run lint"
  log: |2
    > @lumen/web@3.10.0 lint
    > eslint .


    {{ws}}/src/batch.js
      35:5  warning  'status' is never reassigned. Use 'const' instead  prefer-const
      36:1  warning  Unexpected console statement                       no-console

    {{ws}}/src/manifest.js
      35:1  warning  Unexpected console statement                 no-console
      36:5  warning  'amount' is assigned a value but never used  no-unused-vars

    »{{ws}}/src/refund-amount.js
      35:1   warning  Unexpected console statement  no-console
    »  35:13  error    'albumId' is not defined      no-undef

    {{ws}}/src/route.js
      35:30  warning  'status' is defined but never used   no-unused-vars
      36:13  warning  Expected '===' and instead saw '=='  eqeqeq
      36:19  warning  Unexpected console statement         no-console

    {{ws}}/src/sensor.js
      35:1  warning  Unexpected console statement                 no-console
      36:5  warning  'amount' is assigned a value but never used  no-unused-vars

    {{ws}}/src/venue.js
      35:5  warning  'status' is never reassigned. Use 'const' instead  prefer-const
      36:1  warning  Unexpected console statement                       no-console

    {{ws}}/src/voucher.js
      35:30  warning  'status' is defined but never used   no-unused-vars
      36:13  warning  Expected '===' and instead saw '=='  eqeqeq
      36:19  warning  Unexpected console statement         no-console

    ✖ 16 problems (1 error, 15 warnings)
      0 errors and 2 warnings potentially fixable with the `--fix` option.
- id: jobs-node-eslint-dupe
  origin: captured
  cause: code_error
  command: "yarn lint"
  log: |2
    yarn run v1.22.22
    $ eslint .

    {{ws}}/src/cursor.js
      35:5  warning  'region' is never reassigned. Use 'const' instead  prefer-const
      36:1  warning  Unexpected console statement                       no-console

    {{ws}}/src/payout.js
      35:30  warning  'region' is defined but never used   no-unused-vars
      36:14  warning  Expected '===' and instead saw '=='  eqeqeq
      36:20  warning  Unexpected console statement         no-console

    {{ws}}/src/permit.js
      35:1  warning  Unexpected console statement                  no-console
      36:5  warning  'version' is assigned a value but never used  no-unused-vars

    »{{ws}}/src/thread-version.js
      35:7   warning  'x' is assigned a value but never used  no-unused-vars
    »  35:24  error    Duplicate key 'version'                 no-dupe-keys
      36:1   error    Unexpected 'debugger' statement         no-debugger

    {{ws}}/src/thread.js
      35:30  warning  'region' is defined but never used   no-unused-vars
      36:14  warning  Expected '===' and instead saw '=='  eqeqeq
      36:20  warning  Unexpected console statement         no-console

    {{ws}}/src/vehicle.js
      35:30  warning  'region' is defined but never used   no-unused-vars
      36:14  warning  Expected '===' and instead saw '=='  eqeqeq
      36:20  warning  Unexpected console statement         no-console

    {{ws}}/src/wallet.js
      35:5  warning  'region' is never reassigned. Use 'const' instead  prefer-const
      36:1  warning  Unexpected console statement                       no-console

    ✖ 18 problems (2 errors, 16 warnings)
      0 errors and 2 warnings potentially fixable with the `--fix` option.

    error Command failed with exit code 1.
    info Visit https://yarnpkg.com/en/docs/cli/run for documentation about this command.
- id: jobs-node-eslint-parse
  origin: captured
  cause: code_error
  command: "pnpm lint"
  log: |2
    > @drift/web@2.17.0 lint {{ws}}
    > eslint .


    {{ws}}/src/album.js
      35:32  warning  'total' is defined but never used    no-unused-vars
      36:14  warning  Expected '===' and instead saw '=='  eqeqeq
      36:20  warning  Unexpected console statement         no-console

    »{{ws}}/src/campaign-currency.js
    »  35:31  error  Parsing error: Unexpected token

    {{ws}}/src/coupon.js
      35:1  warning  Unexpected console statement                   no-console
      36:5  warning  'currency' is assigned a value but never used  no-unused-vars

    {{ws}}/src/digest.js
      35:32  warning  'total' is defined but never used    no-unused-vars
      36:14  warning  Expected '===' and instead saw '=='  eqeqeq
      36:20  warning  Unexpected console statement         no-console

    {{ws}}/src/invoice.js
      35:5  warning  'total' is never reassigned. Use 'const' instead  prefer-const
      36:1  warning  Unexpected console statement                      no-console

    {{ws}}/src/policy.js
      35:32  warning  'total' is defined but never used    no-unused-vars
      36:14  warning  Expected '===' and instead saw '=='  eqeqeq
      36:20  warning  Unexpected console statement         no-console

    {{ws}}/src/roster.js
      35:32  warning  'total' is defined but never used    no-unused-vars
      36:14  warning  Expected '===' and instead saw '=='  eqeqeq
      36:20  warning  Unexpected console statement         no-console

    ✖ 17 problems (1 error, 16 warnings)
      0 errors and 1 warning potentially fixable with the `--fix` option.

     ELIFECYCLE  Command failed with exit code 1.
     WARN   Local package.json exists, but node_modules missing, did you mean to install?
- id: jobs-node-eslint-max-warnings
  origin: captured
  cause: code_error
  command: "npm run lint"
  log: |2
    > larder@1.6.0 lint
    > eslint src --max-warnings 0


    »{{ws}}/src/bucket.js
    »  1:5  warning  'total' is never reassigned. Use 'const' instead  prefer-const
      2:1  warning  Unexpected console statement                      no-console

    {{ws}}/src/message.js
      1:1  warning  Unexpected console statement                no-console
      2:5  warning  'label' is assigned a value but never used  no-unused-vars

    {{ws}}/src/tariff.js
      1:5  warning  'total' is never reassigned. Use 'const' instead  prefer-const
      2:1  warning  Unexpected console statement                      no-console

    ✖ 6 problems (0 errors, 6 warnings)
      0 errors and 2 warnings potentially fixable with the `--fix` option.

    »ESLint found too many warnings (maximum: 0).
- id: jobs-node-eslint-plugin
  origin: captured
  cause: missing_dependency
  command: "npm run lint"
  log: |2
    > @lumen/core@1.13.0 lint
    > eslint .


    Oops! Something went wrong! :(

    ESLint: 9.39.5

    »Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'eslint-plugin-react' imported from {{ws}}/eslint.config.mjs
        at packageResolve (node:internal/modules/esm/resolve:873:9)
        at moduleResolve (node:internal/modules/esm/resolve:946:18)
        at defaultResolve (node:internal/modules/esm/resolve:1188:11)
        at ModuleLoader.defaultResolve (node:internal/modules/esm/loader:708:12)
        at #cachedDefaultResolve (node:internal/modules/esm/loader:657:25)
        at ModuleLoader.resolve (node:internal/modules/esm/loader:640:38)
        at ModuleLoader.getModuleJobForImport (node:internal/modules/esm/loader:264:38)
        at ModuleJob._link (node:internal/modules/esm/module_job:168:49)
  fix: ["npm install"]
- id: jobs-node-eslint-pass
  origin: captured
  cause: none
  command: "npm run lint"
  log: |2
    > wren@0.20.0 lint
    > eslint .


    {{ws}}/src/album.js
      29:1  warning  Unexpected console statement                no-console
      30:5  warning  'title' is assigned a value but never used  no-unused-vars

    {{ws}}/src/beacon.js
      29:1  warning  Unexpected console statement                no-console
      30:5  warning  'title' is assigned a value but never used  no-unused-vars

    {{ws}}/src/booking.js
      29:5  warning  'region' is never reassigned. Use 'const' instead  prefer-const
      30:1  warning  Unexpected console statement                       no-console

    {{ws}}/src/cursor.js
      29:1  warning  Unexpected console statement                no-console
      30:5  warning  'title' is assigned a value but never used  no-unused-vars

    {{ws}}/src/manifest.js
      29:1  warning  Unexpected console statement                no-console
      30:5  warning  'title' is assigned a value but never used  no-unused-vars

    {{ws}}/src/quota.js
      29:1  warning  Unexpected console statement                no-console
      30:5  warning  'title' is assigned a value but never used  no-unused-vars

    ✖ 12 problems (0 errors, 12 warnings)
      0 errors and 1 warning potentially fixable with the `--fix` option.
- id: jobs-node-eslint-pass-max
  origin: captured
  cause: none
  command: "yarn lint"
  log: |2
    yarn run v1.22.22
    $ eslint . --max-warnings 50

    {{ws}}/src/folder.js
      11:1  warning  Unexpected console statement                 no-console
      12:5  warning  'amount' is assigned a value but never used  no-unused-vars

    {{ws}}/src/payout.js
      11:5  warning  'owner' is never reassigned. Use 'const' instead  prefer-const
      12:1  warning  Unexpected console statement                      no-console

    {{ws}}/src/tariff.js
      11:5  warning  'owner' is never reassigned. Use 'const' instead  prefer-const
      12:1  warning  Unexpected console statement                      no-console

    {{ws}}/src/tenant.js
      11:31  warning  'owner' is defined but never used    no-unused-vars
      12:13  warning  Expected '===' and instead saw '=='  eqeqeq
      12:19  warning  Unexpected console statement         no-console

    ✖ 9 problems (0 errors, 9 warnings)
      0 errors and 2 warnings potentially fixable with the `--fix` option.

    Done in 0.37s.
- id: jobs-node-prettier
  origin: captured
  cause: code_error
  command: "npm run format:check"
  log: |2
    > @marlin/core@0.2.0 format:check
    > prettier --check src

    Checking formatting...
    »[warn] src/coupon.ts
    [warn] src/playlist.ts
    [warn] src/profile.ts
    [warn] src/roster.ts
    [warn] src/ticket.ts
    »[warn] Code style issues found in 5 files. Run Prettier with --write to fix.
- id: jobs-node-prettier-syntax
  origin: captured
  cause: code_error
  command: "yarn format"
  log: |2
    yarn run v1.22.22
    $ prettier --check src
    Checking formatting...
    »[error] src/Receipt.tsx: SyntaxError: JSX element 'span' has no corresponding closing tag. (2:9)
    [error]   1 | export const Receipt = () => (
    [error] > 2 |   <div><span>priority</div>
    [error]     |         ^
    [error]   3 | );
    [error]   4 |
    Error occurred when checking code style in the above file.
    error Command failed with exit code 2.
    info Visit https://yarnpkg.com/en/docs/cli/run for documentation about this command.
- id: jobs-node-biome
  origin: captured
  cause: code_error
  command: "npx biome lint src"
  log: |2
    »src/glyph.js:31:2 lint/suspicious/noDebugger  FIXABLE  ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

    »  × This is an unexpected use of the debugger statement.

        30 │ export function load() {
      > 31 │ 	debugger;
           │ 	^^^^^^^^^
        32 │ }
        33 │

      i Unsafe fix: Remove debugger statement

        29 29 │
        30 30 │   export function load() {
        31    │ - → debugger;
        32 31 │   }
        33 32 │


    src/venue.js:31:2 lint/suspicious/noDebugger  FIXABLE  ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

      × This is an unexpected use of the debugger statement.

        30 │ export function load() {
      > 31 │ 	debugger;
           │ 	^^^^^^^^^
        32 │ }
        33 │

      i Unsafe fix: Remove debugger statement

        29 29 │
        30 30 │   export function load() {
        31    │ - → debugger;
        32 31 │   }
        33 32 │


    Checked 2 files in 1527µs. No fixes applied.
    Found 2 errors.
    lint ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

      × Some errors were emitted while running checks.

- id: jobs-node-biome-format
  origin: captured
  cause: code_error
  command: "pnpm check"
  log: |2
    > @juniper/core@2.10.0 check {{ws}}
    > biome ci src

    »src/message.ts format ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

    »  ✖ File content differs from formatting output

         1   │ -
         2   │ -
         3   │ -
         4   │ -
         5   │ -
         6   │ -
         7   │ -
         8   │ -
         9   │ -
        10   │ -
        11   │ -
        12   │ -
        13   │ -
        14   │ -
        15   │ -
        16   │ -
        17   │ -
        18   │ -
        19   │ -
        20   │ -
        21   │ -
        22   │ -
        23   │ -
        24   │ -
        25   │ -
        26   │ -
        27   │ -
        28   │ -
        29   │ -
        30   │ -
        31   │ -
        32   │ -
        33   │ -
        34   │ -
        35   │ -
        36   │ -
        37   │ -
        38   │ -
        39   │ -
        40   │ -
        41   │ - export·const·region·=·{a:'refund'}
           1 │ + export·const·region·=·{·a:·"refund"·};
        42 2 │


    Checked 1 file in 1750µs. No fixes applied.
    Found 1 error.
    ci ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

      ✖ Some errors were emitted while running checks.


     ELIFECYCLE  Command failed with exit code 1.
     WARN   Local package.json exists, but node_modules missing, did you mean to install?
- id: jobs-node-stylelint
  origin: captured
  cause: code_error
  command: "npm run lint:css"
  log: |2
    > @drift/core@4.16.0 lint:css
    > stylelint "**/*.css"


    styles/forecast.css
      4:28  ⚠  Unexpected !important  declaration-no-important

    »styles/refund-region.css
    »  4:17  ✖  Unexpected invalid hex color "#ff00z"  color-no-invalid-hex

    styles/tile.css
      4:28  ⚠  Unexpected !important  declaration-no-important

    styles/wallet.css
      4:28  ⚠  Unexpected !important  declaration-no-important

    ✖ 4 problems (1 error, 3 warnings)
- id: jobs-node-stylelint-pass
  origin: captured
  cause: none
  command: "npm run lint:css"
  log: |2
    > nimbus-api@4.4.0 lint:css
    > stylelint "**/*.css"


    styles/frame.css
      35:28  ⚠  Unexpected !important  declaration-no-important

    styles/patient.css
      35:28  ⚠  Unexpected !important  declaration-no-important

    styles/report.css
      35:28  ⚠  Unexpected !important  declaration-no-important

    styles/roster.css
      35:28  ⚠  Unexpected !important  declaration-no-important

    ⚠ 4 problems (0 errors, 4 warnings)
- id: jobs-node-markdownlint
  origin: captured
  cause: code_error
  command: "npm run lint:md"
  log: |2
    > @marlin/core@2.7.0 lint:md
    > markdownlint docs

    »docs/course.md:2 MD012/no-multiple-blanks Multiple consecutive blank lines [Expected: 1; Actual: 2]
    docs/course.md:3 MD012/no-multiple-blanks Multiple consecutive blank lines [Expected: 1; Actual: 3]
    docs/course.md:4 MD012/no-multiple-blanks Multiple consecutive blank lines [Expected: 1; Actual: 4]
    docs/course.md:5 MD022/blanks-around-headings Headings should be surrounded by blank lines [Expected: 1; Actual: 0; Below] [Context: "# Report"]
    docs/course.md:6 MD001/heading-increment Heading levels should only increment by one level at a time [Expected: h2; Actual: h3]
    docs/course.md:6 MD022/blanks-around-headings Headings should be surrounded by blank lines [Expected: 1; Actual: 0; Above] [Context: "### Errors"]
    docs/course.md:6 MD022/blanks-around-headings Headings should be surrounded by blank lines [Expected: 1; Actual: 0; Below] [Context: "### Errors"]
    docs/course.md:7 MD031/blanks-around-fences Fenced code blocks should be surrounded by blank lines [Context: "```"]
    docs/course.md:7 MD040/fenced-code-language Fenced code blocks should have a language specified [Context: "```"]
    docs/harvest.md:2 MD012/no-multiple-blanks Multiple consecutive blank lines [Expected: 1; Actual: 2]
    docs/harvest.md:3 MD012/no-multiple-blanks Multiple consecutive blank lines [Expected: 1; Actual: 3]
    docs/harvest.md:4 MD012/no-multiple-blanks Multiple consecutive blank lines [Expected: 1; Actual: 4]
    docs/harvest.md:5 MD022/blanks-around-headings Headings should be surrounded by blank lines [Expected: 1; Actual: 0; Below] [Context: "# Report"]
    docs/harvest.md:6 MD001/heading-increment Heading levels should only increment by one level at a time [Expected: h2; Actual: h3]
    docs/harvest.md:6 MD022/blanks-around-headings Headings should be surrounded by blank lines [Expected: 1; Actual: 0; Above] [Context: "### Errors"]
    docs/harvest.md:6 MD022/blanks-around-headings Headings should be surrounded by blank lines [Expected: 1; Actual: 0; Below] [Context: "### Errors"]
    docs/harvest.md:7 MD031/blanks-around-fences Fenced code blocks should be surrounded by blank lines [Context: "```"]
    docs/harvest.md:7 MD040/fenced-code-language Fenced code blocks should have a language specified [Context: "```"]
- id: jobs-node-commitlint
  origin: captured
  cause: code_error
  command: "npx commitlint --last --verbose"
  log: |2
    ⧗   input: Fixed beacon owner
    »✖   subject may not be empty [subject-empty]
    »✖   type may not be empty [type-empty]

    ✖   found 2 problems, 0 warnings
    ⓘ   Get help: https://github.com/conventional-changelog/commitlint/#what-is-commitlint
- id: jobs-node-vite-export
  origin: captured
  cause: code_error
  command: "npm run build"
  log: |2
    > acme-api@4.0.0 build
    > vite build

    vite v5.4.21 building for production...
    transforming...
    ✓ 4 modules transformed.
    x Build failed in 48ms
    error during build:
    »src/index.js (32:9): "estimateSensor" is not exported by "src/sensor.js", imported by "src/index.js".
    file: {{ws}}/src/index.js:32:9

    30:
    31:
    32: import { estimateSensor } from "./sensor.js";
                 ^
    33: estimateSensor();

        at getRollupError (file://{{ws}}/node_modules/rollup/dist/es/shared/parseAst.js:356:41)
        at error (file://{{ws}}/node_modules/rollup/dist/es/shared/parseAst.js:352:42)
        at Module.error (file://{{ws}}/node_modules/rollup/dist/es/shared/node-entry.js:18877:16)
        at Module.traceVariable (file://{{ws}}/node_modules/rollup/dist/es/shared/node-entry.js:19360:29)
        at ModuleScope.findVariable (file://{{ws}}/node_modules/rollup/dist/es/shared/node-entry.js:15492:39)
        at Identifier.bind (file://{{ws}}/node_modules/rollup/dist/es/shared/node-entry.js:6085:40)
        at CallExpression.bind (file://{{ws}}/node_modules/rollup/dist/es/shared/node-entry.js:3278:23)
        at CallExpression.bind (file://{{ws}}/node_modules/rollup/dist/es/shared/node-entry.js:14161:15)
        at ExpressionStatement.bind (file://{{ws}}/node_modules/rollup/dist/es/shared/node-entry.js:3278:23)
        at Program.bind (file://{{ws}}/node_modules/rollup/dist/es/shared/node-entry.js:3274:28)
- id: jobs-node-vite-path
  origin: captured
  cause: code_error
  command: "pnpm build"
  log: |2
    > @drift/core@1.6.0 build {{ws}}
    > vite build

    vite v5.4.21 building for production...
    transforming...
    ✓ 3 modules transformed.
    x Build failed in 39ms
    error during build:
    »Could not resolve "./components/Shipment.js" from "src/index.js"
    file: {{ws}}/src/index.js
        at getRollupError (file://{{ws}}/node_modules/rollup/dist/es/shared/parseAst.js:356:41)
        at error (file://{{ws}}/node_modules/rollup/dist/es/shared/parseAst.js:352:42)
        at ModuleLoader.handleInvalidResolvedId (file://{{ws}}/node_modules/rollup/dist/es/shared/node-entry.js:24041:24)
        at file://{{ws}}/node_modules/rollup/dist/es/shared/node-entry.js:24001:26
     ELIFECYCLE  Command failed with exit code 1.
     WARN   Local package.json exists, but node_modules missing, did you mean to install?
- id: jobs-node-vite-module
  origin: captured
  cause: missing_dependency
  command: "npm run build"
  log: |2
    > @atlas/core@4.1.0 build
    > vite build

    vite v5.4.21 building for production...
    transforming...
    ✓ 3 modules transformed.
    x Build failed in 45ms
    error during build:
    »[vite]: Rollup failed to resolve import "axios" from "{{ws}}/src/index.js".
    This is most likely unintended because it can break your application at runtime.
    If you do want to externalize this module explicitly add it to
    `build.rollupOptions.external`
        at viteWarn (file://{{ws}}/node_modules/vite/dist/node/chunks/dep-BK3b2jBa.js:65855:17)
        at onRollupWarning (file://{{ws}}/node_modules/vite/dist/node/chunks/dep-BK3b2jBa.js:65887:5)
        at onwarn (file://{{ws}}/node_modules/vite/dist/node/chunks/dep-BK3b2jBa.js:65550:7)
        at file://{{ws}}/node_modules/rollup/dist/es/shared/node-entry.js:23303:13
        at Object.logger [as onLog] (file://{{ws}}/node_modules/rollup/dist/es/shared/node-entry.js:25324:9)
        at ModuleLoader.handleInvalidResolvedId (file://{{ws}}/node_modules/rollup/dist/es/shared/node-entry.js:24043:26)
        at file://{{ws}}/node_modules/rollup/dist/es/shared/node-entry.js:24001:26
  fix: ["npm install"]
- id: jobs-node-vite-pass
  origin: captured
  cause: none
  command: "npm run build"
  log: |2
    > tidepool@4.19.0 build
    > vite build

    vite v5.4.21 building for production...
    transforming...
    [plugin:vite:resolve] [plugin vite:resolve] Module "fs" has been externalized for browser compatibility, imported by "{{ws}}/src/index.js". See https://vite.dev/guide/troubleshooting.html#module-externalized-for-browser-compatibility for more details.
    ✓ 6 modules transformed.
    src/tenant.js (1:30): Use of eval in "src/tenant.js" is strongly discouraged as it poses security risks and may cause issues with minification.
    [plugin:vite:reporter] [plugin vite:reporter]
    (!) {{ws}}/src/tenant.js is dynamically imported by {{ws}}/src/index.js but also statically imported by {{ws}}/src/index.js, dynamic import will not move module into another chunk.

    rendering chunks...
    computing gzip size...
    dist/index.html                0.08 kB │ gzip: 0.09 kB
    dist/assets/index-Bto_whNu.js  2.00 kB │ gzip: 1.02 kB
    ✓ built in 137ms
- id: jobs-node-webpack-parse
  origin: captured
  cause: code_error
  command: "npm run build"
  log: |2
    > @orbit/core@0.15.0 build
    > webpack --mode production

    assets by status 376 bytes [cached] 1 asset
    ./src/index.js 38 bytes [built] [code generated] [1 error]

    »ERROR[ERR_WEBPACK_MODULE_PARSE] in ./src/index.js 17:20
    »Module parse failed: Unexpected token (17:20)
    File was parsed as module type 'javascript/auto'.
    You may need an appropriate loader to handle this file type, currently no loaders are configured to process this file. See https://webpack.js.org/concepts#loaders
      16 |
    > 17 | const region = {a: 1;
         |                     ^
      18 |

    webpack 5.114.4 compiled with 1 error in 381 ms
- id: jobs-node-webpack-path
  origin: captured
  cause: code_error
  command: "yarn build"
  log: |2
    yarn run v1.22.22
    $ webpack --mode production
    assets by status 130 bytes [cached] 1 asset
    ./src/index.js 26 bytes [built] [code generated]

    »ERROR[ERR_WEBPACK_MODULE_NOT_FOUND] in ./src/index.js 2:0-24
    »Module not found: Error: Can't resolve './utils/ledger' in '{{ws}}/src'
    resolve './utils/ledger' in '{{ws}}/src'
      using description file: {{ws}}/package.json (relative path: ./src)
        Field 'browser' doesn't contain a valid alias configuration
        using description file: {{ws}}/package.json (relative path: ./src/utils/ledger)
          no extension
            Field 'browser' doesn't contain a valid alias configuration
            {{ws}}/src/utils/ledger doesn't exist
          .ts
            Field 'browser' doesn't contain a valid alias configuration
            {{ws}}/src/utils/ledger.ts doesn't exist
          .js
            Field 'browser' doesn't contain a valid alias configuration
            {{ws}}/src/utils/ledger.js doesn't exist
          .json
            Field 'browser' doesn't contain a valid alias configuration
            {{ws}}/src/utils/ledger.json doesn't exist
          .wasm
            Field 'browser' doesn't contain a valid alias configuration
            {{ws}}/src/utils/ledger.wasm doesn't exist
          .html
            Field 'browser' doesn't contain a valid alias configuration
            {{ws}}/src/utils/ledger.html doesn't exist
          .css
            Field 'browser' doesn't contain a valid alias configuration
            {{ws}}/src/utils/ledger.css doesn't exist
          as directory
            {{ws}}/src/utils/ledger doesn't exist

    webpack 5.114.4 compiled with 1 error in 407 ms
    error Command failed with exit code 1.
    info Visit https://yarnpkg.com/en/docs/cli/run for documentation about this command.
- id: jobs-node-webpack-pass
  origin: captured
  cause: none
  command: "npm run build"
  log: |2
    > mosaic-api@4.12.0 build
    > webpack

    asset main.js 1.26 KiB [emitted] [minimized] (name: main)
    runtime modules 760 bytes 2 modules
    built modules 335 bytes [built]
      ./src/index.js 135 bytes [built] [code generated]
      ./src/tile.js 40 bytes [built] [code generated]
      ./src/ sync 160 bytes [built] [code generated]

    WARNING[ERR_WEBPACK_MODULE_NOT_FOUND] in ./src/index.js 6:6-27
    Module not found: Error: Can't resolve 'bufferutil' in '{{ws}}/src'

    WARNING[WARN_WEBPACK_CRITICAL_DEPENDENCY] in ./src/index.js 7:0-24
    Critical dependency: the request of a dependency is an expression

    WARNING[WARN_WEBPACK_NO_MODE] in configuration
    The 'mode' option has not been set, webpack will fallback to 'production' for this value.
    Set 'mode' option to 'development' or 'production' to enable defaults for each environment.
    You can also set it to 'none' to disable any default behavior. Learn more: https://webpack.js.org/configuration/mode/

    2 warnings have detailed information that is not shown.
    Use 'stats.errorDetails: true' resp. '--stats-error-details' to show it.

    webpack 5.114.4 compiled with 3 warnings in 520 ms
- id: jobs-node-rollup-export
  origin: captured
  cause: code_error
  command: "npm run build"
  log: |2
    > @drift/core@0.9.0 build
    > rollup src/index.js -d dist


    src/index.js → dist...
    »[!] RollupError: src/index.js (27:9): "mergeCart" is not exported by "src/cart.js", imported by "src/index.js".
    https://rollupjs.org/troubleshooting/#error-name-is-not-exported-by-module
    src/index.js (27:9)
    25:
    26:
    27: import { mergeCart } from "./cart.js";
                 ^
    28: mergeCart();
        at getRollupError ({{ws}}/node_modules/rollup/dist/shared/parseAst.js:326:41)
        at Object.error ({{ws}}/node_modules/rollup/dist/shared/parseAst.js:322:42)
        at Module.error ({{ws}}/node_modules/rollup/dist/shared/rollup.js:20517:28)
        at Module.traceVariable ({{ws}}/node_modules/rollup/dist/shared/rollup.js:21000:29)
        at ModuleScope.findVariable ({{ws}}/node_modules/rollup/dist/shared/rollup.js:17139:39)
        at Identifier.bind ({{ws}}/node_modules/rollup/dist/shared/rollup.js:10275:40)
        at CallExpression.bind ({{ws}}/node_modules/rollup/dist/shared/rollup.js:7468:23)
        at CallExpression.bind ({{ws}}/node_modules/rollup/dist/shared/rollup.js:15808:15)
        at ExpressionStatement.bind ({{ws}}/node_modules/rollup/dist/shared/rollup.js:7468:23)
        at Program.bind ({{ws}}/node_modules/rollup/dist/shared/rollup.js:7464:28)
- id: jobs-node-rollup-pass
  origin: captured
  cause: none
  command: "yarn build"
  log: |2
    yarn run v1.22.22
    $ rollup src/index.js -d dist

    src/index.js → dist...
    (!) "this" has been rewritten to "undefined"
    https://rollupjs.org/troubleshooting/#error-this-is-undefined
    src/index.js
    35: import { format } from "./policy.js";
    36: console.log(format("1"));
    37: import ky from "ky"; ky(this);
                                ^
    (!) Unresolved dependencies
    https://rollupjs.org/troubleshooting/#warning-treating-module-as-external-dependency
    ky (imported by "src/index.js")
    (!) Use of eval is strongly discouraged
    https://rollupjs.org/troubleshooting/#avoiding-eval
    src/policy.js
    1: export const format = (x) => eval(x);
                                    ^
    created dist in 38ms
    Done in 0.22s.
- id: jobs-node-esbuild-const
  origin: captured
  cause: code_error
  command: "npm run build"
  log: |2
    > @copperline/core@0.10.0 build
    > esbuild src/index.js --bundle --outdir=dist

    ▲ [WARNING] The "typeof" operator will never evaluate to "nul" [impossible-typeof]

        src/index.js:23:21:
          23 │ if (typeof region == "nul") {}
             ╵                      ~~~~~

    »✘ [ERROR] Cannot assign to "region" because it is a constant

    »    src/index.js:24:0:
          24 │ region = 2;
             ╵ ~~~~~~

      The symbol "region" was declared a constant here:

        src/index.js:22:6:
          22 │ const region = 1;
             ╵       ~~~~~~

    1 warning and 1 error
- id: jobs-node-esbuild-pass
  origin: captured
  cause: none
  command: "pnpm build"
  log: |2
    > @nimbus/core@0.2.0 build {{ws}}
    > esbuild src/index.js --bundle --outdir=dist

    ▲ [WARNING] Duplicate key "version" in object literal [duplicate-object-key]

        src/index.js:15:25:
          15 │ console.log({version: 1, version: 2});
             ╵                          ~~~~~~~

      The original key "version" is here:

        src/index.js:15:13:
          15 │ console.log({version: 1, version: 2});
             ╵              ~~~~~~~

    ▲ [WARNING] Using direct eval with a bundler is not recommended and may cause problems [direct-eval]

        src/glyph.js:1:31:
          1 │ export const estimate = (x) => eval(x);
            ╵                                ~~~~

      You can read more about direct eval and bundling here: https://esbuild.github.io/link/direct-eval

    2 warnings

      dist/index.js  158b

    ⚡ Done in 3ms
- id: jobs-node-pnpm-recursive
  origin: captured
  cause: code_error
  command: "pnpm -r test"
  log: |2
    Scope: 2 of 3 workspace projects
    packages/bucket test$ jest --runInBand
    packages/vehicle test$ mocha
    packages/vehicle test:   Auction API
    packages/vehicle test:     ✔ fails when expired
    packages/vehicle test:     ✔ wraps fatal errors
    packages/vehicle test:     ✔ paginates
    packages/vehicle test:     ✔ survives failed upload
    packages/vehicle test:   PatientStore
    packages/vehicle test:     ✔ wraps fatal errors
    packages/vehicle test:     ✔ fails when expired
    packages/vehicle test:     ✔ reports timeout error
    packages/vehicle test:     ✔ falls back when not found
    packages/vehicle test:     ✔ ignores unknown keys
    packages/vehicle test:   RefundService
    packages/vehicle test:     ✔ keeps order
    packages/vehicle test:     ✔ trims whitespace
    packages/vehicle test:     ✔ returns error for duplicates
    packages/vehicle test:   publishSample
    packages/vehicle test:     ✔ wraps fatal errors
    packages/vehicle test:     ✔ caches results
    packages/vehicle test:     ✔ drops duplicates
    packages/vehicle test:   15 passing (12ms)
    packages/vehicle test: [journal] password authentication failed for user app, retrying
    packages/vehicle test: [profile] No space left on device, retrying
    packages/vehicle test: ffprobe: command not found
    packages/vehicle test: Done
    packages/bucket test: FAIL tests/sample.spec.js
    packages/bucket test:   ● Console
    packages/bucket test:     console.warn
    packages/bucket test:       [glyph] relation users does not exist, retrying
    packages/bucket test:       25 | describe("publishSample", () => {
    packages/bucket test:       26 |   it("wraps fatal errors", async () => {
    packages/bucket test:     > 27 |     console.warn("[glyph] relation users does not exist, retrying");
    packages/bucket test:          |             ^
    packages/bucket test:       28 |   });
    packages/bucket test:       29 |   it("is idempotent", async () => {
    packages/bucket test:       30 |
    packages/bucket test:       at Object.warn (tests/sample.spec.js:27:13)
    »packages/bucket test:   ● publishSample › drops duplicates
    »packages/bucket test:     expect(received).toContain(expected) // indexOf
    »packages/bucket test:     Expected substring: "title"
    »packages/bucket test:     Received string:    "version"
    packages/bucket test:       31 |   });
    packages/bucket test:       32 |   it("drops duplicates", async () => {
    packages/bucket test:     > 33 |     expect(publishSample("version")).toContain("title");
    packages/bucket test:          |                                      ^
    packages/bucket test:       34 |   });
    packages/bucket test:       35 | });
    packages/bucket test:       36 |
    packages/bucket test:       at Object.toContain (tests/sample.spec.js:33:38)
    packages/bucket test: PASS tests/course.spec.js
    packages/bucket test:   ● Console
    packages/bucket test:     console.warn
    packages/bucket test:       [beacon] EACCES: permission denied, open /var/log/app.log, retrying
    packages/bucket test:       19 |   });
    packages/bucket test:       20 |   it("reports timeout error", async () => {
    packages/bucket test:     > 21 |     console.warn("[beacon] EACCES: permission denied, open /var/log/app.log, retrying");
    packages/bucket test:          |             ^
    packages/bucket test:       22 |   });
    packages/bucket test:       23 | });
    packages/bucket test:       24 |
    packages/bucket test:       at Object.warn (tests/course.spec.js:21:13)
    packages/bucket test: PASS tests/coupon.spec.js
    packages/bucket test:   ● Console
    packages/bucket test:     console.error
    packages/bucket test:       Error: upstream timed out after 3000ms
    packages/bucket test:           at Object.<anonymous> ({{ws}}/packages/bucket/tests/coupon.spec.js:15:19)
    packages/bucket test:           at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
    packages/bucket test:           at new Promise (<anonymous>)
    packages/bucket test:           at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
    packages/bucket test:           at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
    packages/bucket test:           at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
    packages/bucket test:           at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
    packages/bucket test:           at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
    packages/bucket test:           at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
    packages/bucket test:           at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
    packages/bucket test:           at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
    packages/bucket test:           at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
    packages/bucket test:           at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)
    packages/bucket test:       13 |   });
    packages/bucket test:       14 |   it("rounds half up", async () => {
    packages/bucket test:     > 15 |     console.error(new Error("upstream timed out after 3000ms"));
    packages/bucket test:          |             ^
    packages/bucket test:       16 |   });
    packages/bucket test:       17 |   it("falls back when not found", async () => {
    packages/bucket test:       18 |
    packages/bucket test:       at Object.error (tests/coupon.spec.js:15:13)
    packages/bucket test: Test Suites: 1 failed, 2 passed, 3 total
    packages/bucket test: Tests:       1 failed, 15 passed, 16 total
    packages/bucket test: Snapshots:   0 total
    packages/bucket test: Time:        0.47 s, estimated 1 s
    packages/bucket test: Ran all test suites.
    packages/bucket test: Failed
    {{ws}}/packages/bucket:
     ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL  @marlin/bucket@1.0.0 test: `jest --runInBand`
    Exit status 1
     WARN   Local package.json exists, but node_modules missing, did you mean to install?
- id: jobs-node-pnpm-recursive-pass
  origin: captured
  cause: none
  command: "pnpm -r test"
  log: |2
    Scope: 2 of 3 workspace projects
    packages/bucket test$ jest --runInBand
    packages/payout test$ mocha
    packages/payout test:   validateBeacon
    packages/payout test:     ✔ rejects missing token
    packages/payout test:     ✔ logs connection refused
    packages/payout test:     ✔ drops duplicates
    packages/payout test:   FolderService
    packages/payout test:     ✔ rejects missing token
    packages/payout test:     ✔ accepts unicode
    packages/payout test:     ✔ raises error on bad id
    packages/payout test:     ✔ fails when expired
    packages/payout test:     ✔ survives failed upload
    packages/payout test: password authentication failed for user app
    packages/payout test: [wallet] listen EADDRINUSE: address already in use :::8080, retrying
    packages/payout test:     ✔ reports timeout error
    packages/payout test:     ✔ returns error for duplicates
    packages/payout test:   Vehicle API
    packages/payout test:     ✔ does not fail on null
    packages/payout test:     ✔ maps permission denied
    packages/payout test:     ✔ fails when expired
    packages/payout test:     ✔ caches results
    packages/payout test:   Wallet
    packages/payout test:     ✔ retries after failure
    packages/payout test:     ✔ returns error for duplicates
    packages/payout test:     ✔ maps permission denied
    packages/payout test:     ✔ uses defaults
    packages/payout test:   18 passing (16ms)
    packages/payout test: Done
    packages/bucket test: PASS tests/journal.test.js
    packages/bucket test:   ● Console
    packages/bucket test:     console.warn
    packages/bucket test:       [album] connect ECONNREFUSED 127.0.0.1:6379, retrying
    packages/bucket test:       10 |   });
    packages/bucket test:       11 |   it("uses defaults", async () => {
    packages/bucket test:     > 12 |     console.warn("[album] connect ECONNREFUSED 127.0.0.1:6379, retrying");
    packages/bucket test:          |             ^
    packages/bucket test:       13 |   });
    packages/bucket test:       14 |   it("does not fail on null", async () => {
    packages/bucket test:       15 |     console.warn("[sensor] getaddrinfo ENOTFOUND api.example.org, retrying");
    packages/bucket test:       at Object.warn (tests/journal.test.js:12:13)
    packages/bucket test:     console.warn
    packages/bucket test:       [sensor] getaddrinfo ENOTFOUND api.example.org, retrying
    packages/bucket test:       13 |   });
    packages/bucket test:       14 |   it("does not fail on null", async () => {
    packages/bucket test:     > 15 |     console.warn("[sensor] getaddrinfo ENOTFOUND api.example.org, retrying");
    packages/bucket test:          |             ^
    packages/bucket test:       16 |   });
    packages/bucket test:       17 |   it("trims whitespace", async () => {
    packages/bucket test:       18 |
    packages/bucket test:       at Object.warn (tests/journal.test.js:15:13)
    packages/bucket test: PASS tests/beacon.test.js
    packages/bucket test:   ● Console
    packages/bucket test:     console.warn
    packages/bucket test:       [badge] EACCES: permission denied, open /var/log/app.log, retrying
    packages/bucket test:       38 | describe("validateBeacon", () => {
    packages/bucket test:       39 |   it("fails when expired", async () => {
    packages/bucket test:     > 40 |     console.warn("[badge] EACCES: permission denied, open /var/log/app.log, retrying");
    packages/bucket test:          |             ^
    packages/bucket test:       41 |   });
    packages/bucket test:       42 |   it("raises error on bad id", async () => {
    packages/bucket test:       43 |
    packages/bucket test:       at Object.warn (tests/beacon.test.js:40:13)
    packages/bucket test: PASS tests/tenant.test.js
    packages/bucket test: PASS tests/playlist.test.js
    packages/bucket test: Test Suites: 4 passed, 4 total
    packages/bucket test: Tests:       17 passed, 17 total
    packages/bucket test: Snapshots:   0 total
    packages/bucket test: Time:        0.389 s, estimated 1 s
    packages/bucket test: Ran all test suites.
    packages/bucket test: Done
- id: jobs-node-turbo
  origin: captured
  cause: code_error
  command: "npm test"
  log: |2
    > pylon-monorepo@2.3.0 test
    > turbo run test --concurrency=1

     WARNING  No locally installed `turbo` found in your repository. Using globally installed version (2.11.14). Using a specified version in your repository will result in more predictable behavior.

       • Packages in scope: @pylon/course, @pylon/refund
       • Running test in 2 packages
       • Remote caching disabled

    @pylon/refund:test: cache miss, executing 3f97b32e32cfd677
    @pylon/refund:test:
    @pylon/refund:test: > @pylon/refund@0.1.0 test
    @pylon/refund:test: > mocha
    @pylon/refund:test:
    @pylon/refund:test:
    @pylon/refund:test:
    @pylon/refund:test:   Cursor
    @pylon/refund:test:     ✔ does not fail on null
    @pylon/refund:test:     ✔ trims whitespace
    @pylon/refund:test:     ✔ logs connection refused
    @pylon/refund:test:     ✔ caches results
    @pylon/refund:test:     ✔ falls back when not found
    @pylon/refund:test:
    @pylon/refund:test:   buildDigest
    @pylon/refund:test:     ✔ does not fail on null
    @pylon/refund:test:     ✔ rounds half up
    @pylon/refund:test: certificate verify failed
    @pylon/refund:test:     ✔ splits evenly
    @pylon/refund:test:
    @pylon/refund:test:   Invoice API
    @pylon/refund:test:     ✔ maps permission denied
    @pylon/refund:test:     ✔ survives failed upload
    @pylon/refund:test:     ✔ logs connection refused
    @pylon/refund:test:
    @pylon/refund:test:
    @pylon/refund:test:   11 passing (8ms)
    @pylon/refund:test:
    @pylon/course:test: cache miss, executing 16920c01a0cc4931
    @pylon/course:test:
    @pylon/course:test: > @pylon/course@1.20.0 test
    @pylon/course:test: > jest --runInBand
    @pylon/course:test:
    @pylon/course:test: FAIL src/digest.spec.js
    »@pylon/course:test:   ● buildDigest › splits evenly
    @pylon/course:test:
    »@pylon/course:test:     expect(received).toContain(expected) // indexOf
    @pylon/course:test:
    »@pylon/course:test:     Expected substring: "offset"
    »@pylon/course:test:     Received string:    "status"
    @pylon/course:test:
    @pylon/course:test:       28 |   });
    @pylon/course:test:       29 |   it("splits evenly", async () => {
    @pylon/course:test:     > 30 |     expect(buildDigest("status")).toContain("offset");
    @pylon/course:test:          |                                   ^
    @pylon/course:test:       31 |   });
    @pylon/course:test:       32 | });
    @pylon/course:test:       33 |
    @pylon/course:test:
    @pylon/course:test:       at Object.toContain (src/digest.spec.js:30:35)
    @pylon/course:test:
    @pylon/course:test: PASS src/comment.spec.js
    @pylon/course:test:   ● Console
    @pylon/course:test:
    @pylon/course:test:     console.error
    @pylon/course:test:       Error: connect ECONNREFUSED 127.0.0.1:6379
    @pylon/course:test:           at Object.<anonymous> ({{ws}}/packages/course/src/comment.spec.js:6:19)
    @pylon/course:test:           at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
    @pylon/course:test:           at new Promise (<anonymous>)
    @pylon/course:test:           at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
    @pylon/course:test:           at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
    @pylon/course:test:           at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
    @pylon/course:test:           at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
    @pylon/course:test:           at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
    @pylon/course:test:           at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
    @pylon/course:test:           at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
    @pylon/course:test:           at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
    @pylon/course:test:           at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
    @pylon/course:test:           at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)
    @pylon/course:test:
    @pylon/course:test:       4 |   });
    @pylon/course:test:       5 |   it("caches results", async () => {
    @pylon/course:test:     > 6 |     console.error(new Error("connect ECONNREFUSED 127.0.0.1:6379"));
    @pylon/course:test:         |             ^
    @pylon/course:test:       7 |   });
    @pylon/course:test:       8 |   it("raises error on bad id", async () => {
    @pylon/course:test:       9 |
    @pylon/course:test:
    @pylon/course:test:       at Object.error (src/comment.spec.js:6:13)
    @pylon/course:test:
    @pylon/course:test:     console.warn
    @pylon/course:test:       [sensor] ffprobe: command not found, retrying
    @pylon/course:test:
    @pylon/course:test:       10 |   });
    @pylon/course:test:       11 |   it("keeps order", async () => {
    @pylon/course:test:     > 12 |     console.warn("[sensor] ffprobe: command not found, retrying");
    @pylon/course:test:          |             ^
    @pylon/course:test:       13 |   });
    @pylon/course:test:       14 | });
    @pylon/course:test:       15 |
    @pylon/course:test:
    @pylon/course:test:       at Object.warn (src/comment.spec.js:12:13)
    @pylon/course:test:
    @pylon/course:test: PASS src/tenant.spec.js
    @pylon/course:test:
    @pylon/course:test: Test Suites: 1 failed, 2 passed, 3 total
    @pylon/course:test: Tests:       1 failed, 9 passed, 10 total
    @pylon/course:test: Snapshots:   0 total
    @pylon/course:test: Time:        0.366 s, estimated 1 s
    @pylon/course:test: Ran all test suites.
    @pylon/course:test: npm error Lifecycle script `test` failed with error:
    @pylon/course:test: npm error code 1
    @pylon/course:test: npm error path {{ws}}/packages/course
    @pylon/course:test: npm error workspace @pylon/course@1.20.0
    @pylon/course:test: npm error location {{ws}}/packages/course
    @pylon/course:test: npm error command failed
    @pylon/course:test: npm error command sh -c jest --runInBand
    @pylon/course#test:  ERROR  command ({{ws}}/packages/course) /usr/bin/npm run test exited (1)

     Tasks:    1 successful, 2 total
    Cached:    0 cached, 2 total
      Time:    1.273s
    Failed:    @pylon/course#test

     ERROR  run failed: command  exited (1)
- id: jobs-node-turbo-pass
  origin: captured
  cause: none
  command: "npm test"
  log: |2
    > hearth-monorepo@0.7.0 test
    > turbo run test --concurrency=1

     WARNING  No locally installed `turbo` found in your repository. Using globally installed version (2.11.14). Using a specified version in your repository will result in more predictable behavior.

       • Packages in scope: @hearth/policy, @hearth/sample
       • Running test in 2 packages
       • Remote caching disabled

    @hearth/sample:test: cache miss, executing 40d87e9ad67fec58
    @hearth/sample:test:
    @hearth/sample:test: > @hearth/sample@5.6.0 test
    @hearth/sample:test: > jest --runInBand
    @hearth/sample:test:
    @hearth/sample:test: PASS tests/segment.spec.js
    @hearth/sample:test: PASS tests/journal.spec.js
    @hearth/sample:test:   ● Console
    @hearth/sample:test:
    @hearth/sample:test:     console.error
    @hearth/sample:test:       Error: getaddrinfo ENOTFOUND api.example.org
    @hearth/sample:test:           at Object.<anonymous> ({{ws}}/packages/sample/tests/journal.spec.js:3:19)
    @hearth/sample:test:           at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
    @hearth/sample:test:           at new Promise (<anonymous>)
    @hearth/sample:test:           at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
    @hearth/sample:test:           at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
    @hearth/sample:test:           at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
    @hearth/sample:test:           at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
    @hearth/sample:test:           at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
    @hearth/sample:test:           at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
    @hearth/sample:test:           at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
    @hearth/sample:test:           at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
    @hearth/sample:test:           at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
    @hearth/sample:test:           at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)
    @hearth/sample:test:
    @hearth/sample:test:       1 | describe("JournalService", () => {
    @hearth/sample:test:       2 |   it("rounds half up", async () => {
    @hearth/sample:test:     > 3 |     console.error(new Error("getaddrinfo ENOTFOUND api.example.org"));
    @hearth/sample:test:         |             ^
    @hearth/sample:test:       4 |   });
    @hearth/sample:test:       5 |   it("handles empty input", async () => {
    @hearth/sample:test:       6 |
    @hearth/sample:test:
    @hearth/sample:test:       at Object.error (tests/journal.spec.js:3:13)
    @hearth/sample:test:
    @hearth/sample:test: PASS tests/ticket.spec.js
    @hearth/sample:test:
    @hearth/sample:test: Test Suites: 3 passed, 3 total
    @hearth/sample:test: Tests:       12 passed, 12 total
    @hearth/sample:test: Snapshots:   0 total
    @hearth/sample:test: Time:        0.341 s, estimated 1 s
    @hearth/sample:test: Ran all test suites.
    @hearth/policy:test: cache miss, executing 49f9ba79f7a84b06
    @hearth/policy:test:
    @hearth/policy:test: > @hearth/policy@1.6.0 test
    @hearth/policy:test: > mocha
    @hearth/policy:test:
    @hearth/policy:test:
    @hearth/policy:test:
    @hearth/policy:test:   Album API
    @hearth/policy:test:     ✔ rounds half up
    @hearth/policy:test:     ✔ trims whitespace
    @hearth/policy:test:     ✔ raises error on bad id
    @hearth/policy:test:     ✔ rejects missing token
    @hearth/policy:test:     ✔ logs connection refused
    @hearth/policy:test:
    @hearth/policy:test:   encodeTicket
    @hearth/policy:test:     ✔ trims whitespace
    @hearth/policy:test:     ✔ handles empty input
    @hearth/policy:test: relation users does not exist
    @hearth/policy:test:     ✔ honours overrides
    @hearth/policy:test:
    @hearth/policy:test:   VoucherService
    @hearth/policy:test:     ✔ uses defaults
    @hearth/policy:test:     ✔ wraps fatal errors
    @hearth/policy:test:     ✔ caches results
    @hearth/policy:test:     ✔ fails when expired
    @hearth/policy:test:     ✔ trims whitespace
    @hearth/policy:test:     ✔ falls back when not found
    @hearth/policy:test:     ✔ rounds half up
    @hearth/policy:test:
    @hearth/policy:test:
    @hearth/policy:test:   15 passing (7ms)
    @hearth/policy:test:

     Tasks:    2 successful, 2 total
    Cached:    0 cached, 2 total
      Time:    1.274s
- id: jobs-node-workspaces
  origin: captured
  cause: code_error
  command: "npm test --workspaces"
  log: |2
    > @juniper/glyph@1.9.0 test
    > mocha



      Device
        ✔ fails when expired
    [refund] 401 Unauthorized: token expired, retrying
        ✔ ignores unknown keys
        ✔ returns error for duplicates
        ✔ uses defaults

      ParcelStore
        ✔ is idempotent
        ✔ fails when expired
        ✔ rounds half up

      computePermit
        ✔ is idempotent
        ✔ caches results
    getaddrinfo ENOTFOUND api.example.org
        ✔ handles leap year

      Wallet API
    Error: SENTRY_DSN is not set
        at Context.<anonymous> ({{ws}}/packages/glyph/test/wallet.test.js:4:19)
        at callFn ({{ws}}/node_modules/mocha/lib/runnable.js:364:21)
        at Runnable.run ({{ws}}/node_modules/mocha/lib/runnable.js:352:5)
        at Runner.runTest ({{ws}}/node_modules/mocha/lib/runner.js:677:10)
        at {{ws}}/node_modules/mocha/lib/runner.js:800:12
        at next ({{ws}}/node_modules/mocha/lib/runner.js:592:14)
        at {{ws}}/node_modules/mocha/lib/runner.js:602:7
        at next ({{ws}}/node_modules/mocha/lib/runner.js:485:14)
        at Immediate._onImmediate ({{ws}}/node_modules/mocha/lib/runner.js:570:5)
        at process.processImmediate (node:internal/timers:483:21)
        ✔ trims whitespace
        ✔ is idempotent
    [tile] relation users does not exist, retrying
        ✔ keeps order
        ✔ logs connection refused
        ✔ wraps fatal errors


      15 passing (10ms)


    > @juniper/policy@5.11.0 test
    > jest --runInBand

    FAIL tests/permit.spec.js
    »  ● computePermit › handles leap year

    »    TypeError: computePermit(...).load is not a function

          11 |   });
          12 |   it("handles leap year", async () => {
        > 13 |     computePermit(1).load();
             |                      ^
          14 |   });
          15 | });
          16 |

          at Object.load (tests/permit.spec.js:13:22)

    PASS tests/forecast.spec.js
    PASS tests/album.spec.js
      ● Console

        console.error
          Error: password authentication failed for user app
              at Object.<anonymous> ({{ws}}/packages/policy/tests/album.spec.js:6:19)
              at Promise.then.completed ({{ws}}/node_modules/jest-circus/build/utils.js:298:28)
              at new Promise (<anonymous>)
              at callAsyncCircusFn ({{ws}}/node_modules/jest-circus/build/utils.js:231:10)
              at _callCircusTest ({{ws}}/node_modules/jest-circus/build/run.js:316:40)
              at _runTest ({{ws}}/node_modules/jest-circus/build/run.js:252:3)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:126:9)
              at _runTestsForDescribeBlock ({{ws}}/node_modules/jest-circus/build/run.js:121:9)
              at run ({{ws}}/node_modules/jest-circus/build/run.js:71:3)
              at runAndTransformResultsToJestFormat ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapterInit.js:122:21)
              at jestAdapter ({{ws}}/node_modules/jest-circus/build/legacy-code-todo-rewrite/jestAdapter.js:79:19)
              at runTestInternal ({{ws}}/node_modules/jest-runner/build/runTest.js:367:16)
              at runTest ({{ws}}/node_modules/jest-runner/build/runTest.js:444:34)

          4 |   });
          5 |   it("survives failed upload", async () => {
        > 6 |     console.error(new Error("password authentication failed for user app"));
            |             ^
          7 |   });
          8 |   it("caches results", async () => {
          9 |

          at Object.error (tests/album.spec.js:6:13)

    PASS tests/glyph.spec.js

    Test Suites: 1 failed, 3 passed, 4 total
    Tests:       1 failed, 16 passed, 17 total
    Snapshots:   0 total
    Time:        0.452 s, estimated 1 s
    Ran all test suites.
    npm error Lifecycle script `test` failed with error:
    npm error code 1
    npm error path {{ws}}/packages/policy
    npm error workspace @juniper/policy@5.11.0
    npm error location {{ws}}/packages/policy
    npm error command failed
    npm error command sh -c jest --runInBand
- id: jobs-node-js-generated
  origin: captured
  cause: code_error
  command: "npm run codegen && git diff --exit-code"
  log: |2
    > quill-api@3.20.0 codegen
    > node scripts/codegen.js

    Generated 1 file
    »diff --git a/src/generated/report.ts b/src/generated/report.ts
    index 9c88770..6ad9f29 100644
    --- a/src/generated/report.ts
    +++ b/src/generated/report.ts
    @@ -1,3 +1,4 @@
     export interface Report {
       version: string;
    +  error?: string;
     }
- id: jobs-node-yarn-engine
  origin: captured
  cause: runtime_version
  command: "yarn test"
  log: |2
    yarn run v1.22.22
    »error tundra-api@5.14.0: The engine "node" is incompatible with this module. Expected version ">=22". Got "20.20.2"
    error Commands cannot run with an incompatible environment.
    info Visit https://yarnpkg.com/en/docs/cli/run for documentation about this command.
  fix: ["nvm install 22"]
- id: jobs-node-script-program
  origin: captured
  cause: missing_command
  command: "npm run lint"
  log: |2
    > @kestrel/core@1.18.0 lint
    > eslint src && yamlfmt -lint .


    {{ws}}/src/coupon.js
      18:1  warning  Unexpected console statement               no-console
      19:5  warning  'slug' is assigned a value but never used  no-unused-vars

    {{ws}}/src/folder.js
      18:1  warning  Unexpected console statement               no-console
      19:5  warning  'slug' is assigned a value but never used  no-unused-vars

    {{ws}}/src/lease.js
      18:5  warning  'status' is never reassigned. Use 'const' instead  prefer-const
      19:1  warning  Unexpected console statement                       no-console

    {{ws}}/src/shipment.js
      18:33  warning  'status' is defined but never used   no-unused-vars
      19:13  warning  Expected '===' and instead saw '=='  eqeqeq
      19:19  warning  Unexpected console statement         no-console

    ✖ 9 problems (0 errors, 9 warnings)
      0 errors and 1 warning potentially fixable with the `--fix` option.

    »sh: 1: yamlfmt: not found
- id: jobs-node-npm-install-pass
  origin: captured
  cause: none
  command: "npm install"
  log: |2
    npm warn EBADENGINE Unsupported engine {
    npm warn EBADENGINE   package: 'lumen-api@4.17.0',
    npm warn EBADENGINE   required: { node: '>=22' },
    npm warn EBADENGINE   current: { node: 'v20.20.2', npm: '11.19.1' }
    npm warn EBADENGINE }

    added 21 packages in 1s
- id: jobs-node-pnpm-install-pass
  origin: captured
  cause: none
  command: "pnpm install"
  log: |2
    Progress: resolved 1, reused 0, downloaded 0, added 0
    Packages: +19
    +++++++++++++++++++
    Progress: resolved 19, reused 19, downloaded 0, added 19, done

    dependencies:
    + ajv 8.21.0
    + ajv-keywords 3.5.2 (5.2.0 is available)
    + querystring 0.2.0 (0.2.1 is available)
    + rimraf 2.7.1 (6.1.6 is available)

     WARN  Issues with peer dependencies found
    .
    └─┬ ajv-keywords 3.5.2
      └── ✕ unmet peer ajv@^6.9.1: found 8.21.0

    Done in 1s using pnpm v9.15.9
