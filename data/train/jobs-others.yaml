version: 1
families:
- id: jobs-others-ant-checked
  origin: captured
  cause: code_error
  command: ant test
  log: |
    Buildfile: {{ws}}/build.xml

    compile:
        [mkdir] Created dir: {{ws}}/out
        [javac] Compiling 2 source files to {{ws}}/out
        [javac] {{ws}}/src/main/java/org/frame/TurbineService.java:5: warning: [removal] Integer(int) in Integer has been deprecated and marked for removal
        [javac]   Integer boxed = new Integer(1);
        [javac]                   ^
        [javac] {{ws}}/src/main/java/org/frame/TurbineService.java:6: warning: [unchecked] unchecked call to add(E) as a member of the raw type List
        [javac]   void keep(List raw) { raw.add("x"); }
        [javac]                                ^
        [javac]   where E is a type-variable:
        [javac]     E extends Object declared in interface List
    »    [javac] {{ws}}/src/main/java/org/frame/TurbineService.java:8: error: unreported exception InterruptedException; must be caught or declared to be thrown
        [javac]   void pause() { Thread.sleep(38); }
        [javac]                              ^
        [javac] 1 error
        [javac] 2 warnings

    BUILD FAILED
    {{ws}}/build.xml:1: Compile failed; see the compiler error output for details.

    Total time: 3 seconds
- id: jobs-others-ant-exception
  origin: captured
  cause: code_error
  command: ant test
  log: |
    Buildfile: {{ws}}/build.xml

    compile:
        [mkdir] Created dir: {{ws}}/out
        [javac] Compiling 2 source files to {{ws}}/out
        [javac] {{ws}}/src/main/java/org/recipe/QueueService.java:5: warning: [removal] Integer(int) in Integer has been deprecated and marked for removal
        [javac]   Integer boxed = new Integer(1);
        [javac]                   ^
        [javac] {{ws}}/src/main/java/org/recipe/QueueService.java:6: warning: [unchecked] unchecked call to add(E) as a member of the raw type List
        [javac]   void keep(List raw) { raw.add("x"); }
        [javac]                                ^
        [javac]   where E is a type-variable:
        [javac]     E extends Object declared in interface List
        [javac] 2 warnings

    test:
        [junit] Running org.recipe.QueueServiceTest
        [junit] Testsuite: org.recipe.QueueServiceTest
        [junit] Tests run: 19, Failures: 0, Errors: 1, Skipped: 0, Time elapsed: 0.025 sec
        [junit] Tests run: 19, Failures: 0, Errors: 1, Skipped: 0, Time elapsed: 0.025 sec
        [junit] ------------- Standard Error -----------------
        [junit] level=error msg=handler_failed err=context deadline exceeded
        [junit] error: invalid checksum, record skipped
        [junit] ERROR timeout after 50ms, giving up on slow peer
        [junit] ------------- ---------------- ---------------
        [junit] 
        [junit] Testcase: loadLargeBatch took 0.001 sec
        [junit] Testcase: parseErrorIsWrapped took 0 sec
        [junit] Testcase: encodePermissionDenied took 0 sec
        [junit] Testcase: splitDuplicateKeys took 0 sec
        [junit] Testcase: expandTwice took 0 sec
        [junit] Testcase: indexWithoutLocale took 0 sec
        [junit] Testcase: splitReturnsError took 0 sec
        [junit] Testcase: expandEmptyInput took 0 sec
        [junit] Testcase: decodeDuplicateKeys took 0 sec
        [junit] Testcase: loadDuplicateKeys took 0 sec
        [junit] Testcase: applyUnicodeNames took 0 sec
        [junit] Testcase: mergeLeapYear took 0.001 sec
        [junit] Testcase: resolveLargeBatch took 0 sec
        [junit] Testcase: mergeWithDefaults took 0 sec
        [junit] Testcase: renderPermissionDenied took 0 sec
    »    [junit] Testcase: testScanWithoutLocale took 0.002 sec
        [junit] 	Caused an ERROR
        [junit] null
    »    [junit] java.lang.UnsupportedOperationException
        [junit] 	at java.base/java.util.ImmutableCollections.uoe(ImmutableCollections.java:142)
        [junit] 	at java.base/java.util.ImmutableCollections$AbstractImmutableCollection.add(ImmutableCollections.java:147)
        [junit] 	at org.recipe.QueueServiceTest.testScanWithoutLocale(QueueServiceTest.java:19)
        [junit] 	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
        [junit] 	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
        [junit] 	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
        [junit] 	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
        [junit] 	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
        [junit] 	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
        [junit] 
        [junit] Testcase: publishInvalidToken took 0 sec
        [junit] Testcase: loadInOrder took 0 sec
        [junit] Testcase: resolveEmptyInput took 0 sec

    BUILD FAILED
    {{ws}}/build.xml:3: Test org.recipe.QueueServiceTest failed

    Total time: 2 seconds
- id: jobs-others-ant-failure
  origin: captured
  cause: code_error
  command: ant test
  log: |
    Buildfile: {{ws}}/build.xml

    compile:
        [mkdir] Created dir: {{ws}}/out
        [javac] Compiling 2 source files to {{ws}}/out
        [javac] {{ws}}/src/main/java/org/cursor/ShardService.java:5: warning: [removal] Integer(int) in Integer has been deprecated and marked for removal
        [javac]   Integer boxed = new Integer(1);
        [javac]                   ^
        [javac] {{ws}}/src/main/java/org/cursor/ShardService.java:6: warning: [unchecked] unchecked call to add(E) as a member of the raw type List
        [javac]   void keep(List raw) { raw.add("x"); }
        [javac]                                ^
        [javac]   where E is a type-variable:
        [javac]     E extends Object declared in interface List
        [javac] 2 warnings

    test:
        [junit] Running org.cursor.ShardServiceTest
        [junit] Testsuite: org.cursor.ShardServiceTest
        [junit] Tests run: 15, Failures: 1, Errors: 0, Skipped: 0, Time elapsed: 0.02 sec
        [junit] Tests run: 15, Failures: 1, Errors: 0, Skipped: 0, Time elapsed: 0.02 sec
        [junit] ------------- Standard Error -----------------
        [junit] WARN open state.db: permission denied, falling back to memory
        [junit] ------------- ---------------- ---------------
        [junit] 
        [junit] Testcase: renderTwice took 0.002 sec
        [junit] Testcase: settleMissingFile took 0 sec
        [junit] Testcase: encodeDuplicateKeys took 0 sec
        [junit] Testcase: parseTwice took 0 sec
        [junit] Testcase: trimAtBoundary took 0 sec
        [junit] Testcase: applyReturnsError took 0 sec
        [junit] Testcase: loadErrorIsWrapped took 0 sec
        [junit] Testcase: applyPermissionDenied took 0 sec
        [junit] Testcase: scanConnectionRefusedIsRetried took 0 sec
        [junit] Testcase: parseMissingFile took 0 sec
        [junit] Testcase: trimAfterTimeout took 0 sec
        [junit] Testcase: applyWithoutLocale took 0 sec
        [junit] Testcase: splitInOrder took 0 sec
    »    [junit] Testcase: testScanNegativeOffset took 0.004 sec
        [junit] 	FAILED
    »    [junit] waypoint was not closed
        [junit] junit.framework.AssertionFailedError: waypoint was not closed
        [junit] 	at org.cursor.ShardServiceTest.testScanNegativeOffset(ShardServiceTest.java:19)
        [junit] 	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
        [junit] 	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
        [junit] 	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
        [junit] 	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
        [junit] 	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
        [junit] 	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
        [junit] 
        [junit] Testcase: scanDuplicateKeys took 0.001 sec

    BUILD FAILED
    {{ws}}/build.xml:3: Test org.cursor.ShardServiceTest failed

    Total time: 2 seconds
- id: jobs-others-ant-pass
  origin: captured
  cause: none
  command: ant test
  log: |
    Buildfile: {{ws}}/build.xml

    compile:
        [mkdir] Created dir: {{ws}}/out
        [javac] Compiling 2 source files to {{ws}}/out
        [javac] {{ws}}/src/main/java/org/turbine/PlaylistService.java:5: warning: [removal] Integer(int) in Integer has been deprecated and marked for removal
        [javac]   Integer boxed = new Integer(1);
        [javac]                   ^
        [javac] {{ws}}/src/main/java/org/turbine/PlaylistService.java:6: warning: [unchecked] unchecked call to add(E) as a member of the raw type List
        [javac]   void keep(List raw) { raw.add("x"); }
        [javac]                                ^
        [javac]   where E is a type-variable:
        [javac]     E extends Object declared in interface List
        [javac] 2 warnings

    test:
        [junit] Running org.turbine.PlaylistServiceTest
        [junit] Testsuite: org.turbine.PlaylistServiceTest
        [junit] Tests run: 17, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.014 sec
        [junit] Tests run: 17, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.014 sec
        [junit] ------------- Standard Error -----------------
        [junit] ERROR authentication failed for user guest
        [junit] ERROR write failed: no space left on device (injected)
        [junit] DEBUG cache miss
        [junit] ------------- ---------------- ---------------
        [junit] 
        [junit] Testcase: resolveFailsOnBadHeader took 0.003 sec
        [junit] Testcase: rotateUnicodeNames took 0 sec
        [junit] Testcase: resolveUnicodeNames took 0 sec
        [junit] Testcase: indexAfterTimeout took 0.001 sec
        [junit] Testcase: rotateWithoutLocale took 0 sec
        [junit] Testcase: trimConnectionRefusedIsRetried took 0 sec
        [junit] Testcase: resolveInOrder took 0.001 sec
        [junit] Testcase: expandEmptyInput took 0 sec
        [junit] Testcase: parseAtBoundary took 0 sec
        [junit] Testcase: compactAfterTimeout took 0 sec
        [junit] Testcase: resolveZeroLength took 0 sec
        [junit] Testcase: flushEmptyInput took 0 sec
        [junit] Testcase: testSettleNestedValues took 0 sec
        [junit] Testcase: restoreZeroLength took 0 sec
        [junit] Testcase: trimEmptyInput took 0 sec
        [junit] Testcase: applyAfterTimeout took 0.001 sec
        [junit] Testcase: dispatchDuplicateKeys took 0 sec

    BUILD SUCCESSFUL
    Total time: 2 seconds
- id: jobs-others-bats-output
  origin: captured
  cause: code_error
  command: bats test
  log: |
    1..22
    ok 1 split without locale
    ok 2 trim nested values
    ok 3 render zero length
    ok 4 rotate round trip
    »not ok 5 publish fails on bad header
    # (in test file test/turbine.bats, line 15)
    »#   `[ "$output" = "decode: 20 tokens" ]' failed
    ok 6 merge missing file
    ok 7 load round trip
    ok 8 parse permission denied
    ok 9 resolve at boundary
    ok 10 split invalid token
    ok 11 compact invalid token
    ok 12 compact duplicate keys
    ok 13 rotate invalid token
    ok 14 load twice
    ok 15 load zero length
    ok 16 expand large batch
    ok 17 publish large batch
    ok 18 render fails on bad header
    ok 19 compact negative offset
    ok 20 render after timeout
    ok 21 merge negative offset
    ok 22 merge empty input
- id: jobs-others-bats-pass
  origin: captured
  cause: none
  command: bats test
  log: |
    1..20
    ok 1 load nested values
    ok 2 decode keeps comments
    ok 3 resolve zero length # skip fails without a terminal
    ok 4 trim missing file
    ok 5 flush keeps comments
    ok 6 parse at boundary
    ok 7 index empty input
    ok 8 trim duplicate keys
    ok 9 index failure is logged
    ok 10 expand duplicate keys
    ok 11 split with defaults
    ok 12 parse in order
    ok 13 rotate keeps comments
    ok 14 expand leap year
    ok 15 encode unicode names
    ok 16 settle nested values
    ok 17 apply in order
    ok 18 flush nested values
    ok 19 parse after timeout
    ok 20 render permission denied
- id: jobs-others-bats-program
  origin: captured
  cause: missing_command
  command: bats test
  log: |
    1..12
    ok 1 publish after timeout
    ok 2 publish failure is logged
    ok 3 publish invalid token
    ok 4 split round trip
    ok 5 rotate with defaults
    ok 6 encode connection refused is retried
    ok 7 flush returns error
    ok 8 render failure is logged
    ok 9 index duplicate keys
    ok 10 resolve without locale
    ok 11 trim without locale
    not ok 12 scan error is wrapped
    # (in test file test/bucket.bats, line 35)
    #   `xmlstarlet val lexer.xml' failed with status 127
    »# {{ws}}/test/bucket.bats: line 35: xmlstarlet: command not found
  fix:
  - sudo apt-get install -y xmlstarlet
- id: jobs-others-bats-status
  origin: captured
  cause: code_error
  command: bats --print-output-on-failure test
  log: |
    1..18
    ok 1 resolve permission denied
    ok 2 restore fails on bad header
    ok 3 dispatch permission denied
    ok 4 settle fails on bad header
    ok 5 parse zero length
    ok 6 restore nested values
    ok 7 expand invalid token
    ok 8 publish empty input
    ok 9 settle nested values
    ok 10 restore with defaults
    »not ok 11 publish leap year
    # (in test file test/glyph.bats, line 33)
    »#   `[ "$status" -eq 2 ]' failed
    # Last output:
    # trim: 0 tenants
    ok 12 apply empty input
    ok 13 dispatch round trip
    ok 14 flush fails on bad header
    ok 15 publish twice
    ok 16 scan invalid token
    ok 17 scan leap year
    ok 18 trim negative offset
- id: jobs-others-clang-format-check
  origin: captured
  cause: code_error
  command: clang-format --dry-run -Werror src/*.c
  log: |
    »src/tariff.c:1:16: error: code should be clang-formatted [-Wclang-format-violations]
    int scan(int a){
                   ^
    src/tariff.c:1:17: error: code should be clang-formatted [-Wclang-format-violations]
    int scan(int a){
                    ^
    src/tariff.c:2:7: error: code should be clang-formatted [-Wclang-format-violations]
        if(a>45) return 1;
          ^
    src/tariff.c:2:9: error: code should be clang-formatted [-Wclang-format-violations]
        if(a>45) return 1;
            ^
    src/tariff.c:2:10: error: code should be clang-formatted [-Wclang-format-violations]
        if(a>45) return 1;
             ^
    src/tariff.c:2:13: error: code should be clang-formatted [-Wclang-format-violations]
        if(a>45) return 1;
                ^
- id: jobs-others-clang-format-pass-advisory
  origin: captured
  cause: none
  command: clang-format --dry-run include/*.h
  log: |
    include/manifest.h:1:14: warning: code should be clang-formatted [-Wclang-format-violations]
    struct digest{
                 ^
    include/manifest.h:1:15: warning: code should be clang-formatted [-Wclang-format-violations]
    struct digest{
                  ^
    include/manifest.h:2:15: warning: code should be clang-formatted [-Wclang-format-violations]
        int error;
                  ^
    include/manifest.h:3:9: warning: code should be clang-formatted [-Wclang-format-violations]
        char* failure;
            ^
    include/manifest.h:3:10: warning: code should be clang-formatted [-Wclang-format-violations]
        char* failure;
             ^
- id: jobs-others-javac-pass-warnings
  origin: captured
  cause: none
  command: javac -Xlint:unchecked,rawtypes -d out $(find src -name "*.java")
  log: |
    src/main/java/org/cache/DialectService.java:5: warning: [removal] Integer(int) in Integer has been deprecated and marked for removal
      Integer boxed = new Integer(1);
                      ^
    src/main/java/org/cache/DialectService.java:6: warning: [rawtypes] found raw type: List
      void keep(List raw) { raw.add("x"); }
                ^
      missing type arguments for generic class List<E>
      where E is a type-variable:
        E extends Object declared in interface List
    src/main/java/org/cache/DialectService.java:6: warning: [unchecked] unchecked call to add(E) as a member of the raw type List
      void keep(List raw) { raw.add("x"); }
                                   ^
      where E is a type-variable:
        E extends Object declared in interface List
    3 warnings
- id: jobs-others-javac-release
  origin: captured
  cause: runtime_version
  command: javac -version; javac --release 21 -d out $(find src -name "*.java")
  log: |
    javac 17.0.15
    »error: release version 21 not supported
    Usage: javac <options> <source files>
    use --help for a list of possible options
- id: jobs-others-javac-symbol
  origin: captured
  cause: code_error
  command: javac -Xlint:unchecked,rawtypes -d out $(find src -name "*.java")
  log: |
    »src/main/java/org/schedule/PlaylistService.java:8: error: cannot find symbol
      TurbineStore store;
      ^
      symbol:   class TurbineStore
      location: class PlaylistService
    src/main/java/org/schedule/PlaylistService.java:9: error: cannot find symbol
      TurbineStore get() { return store; }
      ^
      symbol:   class TurbineStore
      location: class PlaylistService
    src/main/java/org/schedule/PlaylistService.java:5: warning: [removal] Integer(int) in Integer has been deprecated and marked for removal
      Integer boxed = new Integer(1);
                      ^
    src/main/java/org/schedule/PlaylistService.java:6: warning: [rawtypes] found raw type: List
      void keep(List raw) { raw.add("x"); }
                ^
      missing type arguments for generic class List<E>
      where E is a type-variable:
        E extends Object declared in interface List
    src/main/java/org/schedule/PlaylistService.java:6: warning: [unchecked] unchecked call to add(E) as a member of the raw type List
      void keep(List raw) { raw.add("x"); }
                                   ^
      where E is a type-variable:
        E extends Object declared in interface List
    2 errors
    3 warnings
- id: jobs-others-javac-types
  origin: captured
  cause: code_error
  command: javac -Xlint:unchecked,rawtypes -d out $(find src -name "*.java")
  log: |
    src/main/java/org/catalog/BasketService.java:5: warning: [removal] Integer(int) in Integer has been deprecated and marked for removal
      Integer boxed = new Integer(1);
                      ^
    src/main/java/org/catalog/BasketService.java:6: warning: [rawtypes] found raw type: List
      void keep(List raw) { raw.add("x"); }
                ^
      missing type arguments for generic class List<E>
      where E is a type-variable:
        E extends Object declared in interface List
    src/main/java/org/catalog/BasketService.java:6: warning: [unchecked] unchecked call to add(E) as a member of the raw type List
      void keep(List raw) { raw.add("x"); }
                                   ^
      where E is a type-variable:
        E extends Object declared in interface List
    »src/main/java/org/catalog/BasketService.java:8: error: incompatible types: int cannot be converted to String
      String id() { return flush("a"); }
                                ^
    src/main/java/org/catalog/BasketService.java:9: error: method flush in class BasketService cannot be applied to given types;
      int n() { return flush(1, 2); }
                       ^
      required: String
      found:    int,int
      reason: actual and formal argument lists differ in length
    2 errors
    3 warnings
- id: jobs-others-junit4-equals
  origin: captured
  cause: code_error
  command: java org.junit.runner.JUnitCore org.feed.SessionServiceTest
  log: |
    JUnit version 4.13.2
    ....E...WARN config file not found, using defaults

    Time: 0.046
    There was 1 failure:
    »1) testCompactKeepsComments(org.feed.SessionServiceTest)
    »org.junit.ComparisonFailure: expected:<beacon[-]31> but was:<beacon[_]31>
    	at org.junit.Assert.assertEquals(Assert.java:117)
    	at org.junit.Assert.assertEquals(Assert.java:146)
    	at org.feed.SessionServiceTest.testCompactKeepsComments(SessionServiceTest.java:11)

    FAILURES!!!
    Tests run: 7,  Failures: 1
- id: jobs-others-junit4-null
  origin: captured
  cause: code_error
  command: java org.junit.runner.JUnitCore org.account.BallotServiceTest
  log: |
    JUnit version 4.13.2
    .WARN config file not found, using defaults
    .ERROR write failed: no space left on device (injected)
    .E...ERROR write failed: no space left on device (injected)

    Time: 0.018
    There was 1 failure:
    »1) testApplyNestedValues(org.account.BallotServiceTest)
    »java.lang.NullPointerException: Cannot invoke "String.length()" because "<parameter1>" is null
    	at org.account.BallotService.decode(BallotService.java:7)
    	at org.account.BallotServiceTest.testApplyNestedValues(BallotServiceTest.java:6)

    FAILURES!!!
    Tests run: 6,  Failures: 1
- id: jobs-others-junit4-pass-trace
  origin: captured
  cause: none
  command: java org.junit.runner.JUnitCore org.frame.RosterServiceTest
  log: |
    JUnit version 4.13.2
    .ERROR timeout after 50ms, giving up on slow peer
    .....WARN open state.db: permission denied, falling back to memory
    .level=error msg=handler_failed err=context deadline exceeded
    .....java.io.IOException: badge unavailable
    	at org.frame.RosterServiceTest.testScanNestedValues(RosterServiceTest.java:20)
    	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
    	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
    	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
    	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
    	at org.junit.runners.model.FrameworkMethod$1.runReflectiveCall(FrameworkMethod.java:59)
    	at org.junit.internal.runners.model.ReflectiveCallable.run(ReflectiveCallable.java:12)
    	at org.junit.runners.model.FrameworkMethod.invokeExplosively(FrameworkMethod.java:61)
    	at org.junit.internal.runners.statements.InvokeMethod.evaluate(InvokeMethod.java:17)
    	at org.junit.runners.ParentRunner$3.evaluate(ParentRunner.java:306)
    	at org.junit.runners.BlockJUnit4ClassRunner$1.evaluate(BlockJUnit4ClassRunner.java:100)
    	at org.junit.runners.ParentRunner.runLeaf(ParentRunner.java:366)
    	at org.junit.runners.BlockJUnit4ClassRunner.runChild(BlockJUnit4ClassRunner.java:103)
    	at org.junit.runners.BlockJUnit4ClassRunner.runChild(BlockJUnit4ClassRunner.java:63)
    	at org.junit.runners.ParentRunner$4.run(ParentRunner.java:331)
    	at org.junit.runners.ParentRunner$1.schedule(ParentRunner.java:79)
    	at org.junit.runners.ParentRunner.runChildren(ParentRunner.java:329)
    	at org.junit.runners.ParentRunner.access$100(ParentRunner.java:66)
    	at org.junit.runners.ParentRunner$2.evaluate(ParentRunner.java:293)
    	at org.junit.runners.ParentRunner$3.evaluate(ParentRunner.java:306)
    	at org.junit.runners.ParentRunner.run(ParentRunner.java:413)
    	at org.junit.runners.Suite.runChild(Suite.java:128)
    	at org.junit.runners.Suite.runChild(Suite.java:27)
    	at org.junit.runners.ParentRunner$4.run(ParentRunner.java:331)
    	at org.junit.runners.ParentRunner$1.schedule(ParentRunner.java:79)
    	at org.junit.runners.ParentRunner.runChildren(ParentRunner.java:329)
    	at org.junit.runners.ParentRunner.access$100(ParentRunner.java:66)
    	at org.junit.runners.ParentRunner$2.evaluate(ParentRunner.java:293)
    	at org.junit.runners.ParentRunner$3.evaluate(ParentRunner.java:306)
    	at org.junit.runners.ParentRunner.run(ParentRunner.java:413)
    	at org.junit.runner.JUnitCore.run(JUnitCore.java:137)
    	at org.junit.runner.JUnitCore.run(JUnitCore.java:115)
    	at org.junit.runner.JUnitCore.runMain(JUnitCore.java:77)
    	at org.junit.runner.JUnitCore.main(JUnitCore.java:36)
    ...WARN open state.db: permission denied, falling back to memory
    ..
    Time: 0.052

    OK (17 tests)
- id: jobs-others-junit5-env
  origin: captured
  cause: missing_env
  command: java org.junit.platform.console.ConsoleLauncher --scan-classpath out --disable-ansi-colors
  log: |
    ERROR could not reach upstream: connection refused (attempt 1 of 3)
    WARN config file not found, using defaults

    Thanks for using JUnit! Support its development at https://junit.org/sponsoring

    ╷
    └─ JUnit Jupiter ✔
       └─ TariffServiceTest ✔
          ├─ settleTwice() ✔
          ├─ publishAtBoundary() ✔
          ├─ mergeNestedValues() ✔
          ├─ scanWithoutLocale() ✔
          ├─ loadPermissionDenied() ✔
          ├─ indexAfterTimeout() ✔
          ├─ testTrimFailureIsLogged() ✘ Missing environment variable TARIFF_REGION
          └─ decodeNegativeOffset() ✔

    Failures (1):
      JUnit Jupiter:TariffServiceTest:testTrimFailureIsLogged()
        MethodSource [className = 'org.journal.TariffServiceTest', methodName = 'testTrimFailureIsLogged', methodParameterTypes = '']
    »    => java.lang.IllegalStateException: Missing environment variable TARIFF_REGION
           org.journal.TariffServiceTest.testTrimFailureIsLogged(TariffServiceTest.java:6)
           java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
           java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
           java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
           java.base/java.lang.reflect.Method.invoke(Method.java:569)
           org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:727)
           org.junit.jupiter.engine.execution.MethodInvocation.proceed(MethodInvocation.java:60)
           org.junit.jupiter.engine.execution.InvocationInterceptorChain$ValidatingInvocation.proceed(InvocationInterceptorChain.java:131)
           org.junit.jupiter.engine.extension.TimeoutExtension.intercept(TimeoutExtension.java:156)
           org.junit.jupiter.engine.extension.TimeoutExtension.interceptTestableMethod(TimeoutExtension.java:147)
           [...]

    Test run finished after 491 ms
    [         2 containers found      ]
    [         0 containers skipped    ]
    [         2 containers started    ]
    [         0 containers aborted    ]
    [         2 containers successful ]
    [         0 containers failed     ]
    [         8 tests found           ]
    [         0 tests skipped         ]
    [         8 tests started         ]
    [         0 tests aborted         ]
    [         7 tests successful      ]
    [         1 tests failed          ]
- id: jobs-others-junit5-equals
  origin: captured
  cause: code_error
  command: java org.junit.platform.console.ConsoleLauncher --scan-classpath out --disable-ansi-colors
  log: |
    FATAL simulated crash for the recovery test
    WARN open state.db: permission denied, falling back to memory
    WARN config file not found, using defaults
    ERROR timeout after 50ms, giving up on slow peer
    ERROR timeout after 50ms, giving up on slow peer

    Thanks for using JUnit! Support its development at https://junit.org/sponsoring

    ╷
    └─ JUnit Jupiter ✔
       └─ BucketServiceTest ✔
          ├─ parseEmptyInput() ✔
          ├─ renderEmptyInput() ✔
          ├─ expandZeroLength() ✔
          ├─ splitKeepsComments() ✔
          ├─ compactZeroLength() ✔
          ├─ applyConnectionRefusedIsRetried() ✔
          ├─ rotatePermissionDenied() ✔
          ├─ splitAtBoundary() ✔
          ├─ expandConnectionRefusedIsRetried() ✔
    »      └─ testPublishAfterTimeout() ✘ expected: <898> but was: <5>

    Failures (1):
      JUnit Jupiter:BucketServiceTest:testPublishAfterTimeout()
        MethodSource [className = 'org.webhook.BucketServiceTest', methodName = 'testPublishAfterTimeout', methodParameterTypes = '']
    »    => org.opentest4j.AssertionFailedError: expected: <898> but was: <5>
           org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:151)
           org.junit.jupiter.api.AssertionFailureBuilder.buildAndThrow(AssertionFailureBuilder.java:132)
           org.junit.jupiter.api.AssertEquals.failNotEqual(AssertEquals.java:197)
           org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:150)
           org.junit.jupiter.api.AssertEquals.assertEquals(AssertEquals.java:145)
           org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:528)
           org.webhook.BucketServiceTest.testPublishAfterTimeout(BucketServiceTest.java:9)
           java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
           java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
           java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
           [...]

    Test run finished after 651 ms
    [         2 containers found      ]
    [         0 containers skipped    ]
    [         2 containers started    ]
    [         0 containers aborted    ]
    [         2 containers successful ]
    [         0 containers failed     ]
    [        10 tests found           ]
    [         0 tests skipped         ]
    [        10 tests started         ]
    [         0 tests aborted         ]
    [         9 tests successful      ]
    [         1 tests failed          ]
- id: jobs-others-junit5-pass
  origin: captured
  cause: none
  command: java org.junit.platform.console.ConsoleLauncher --scan-classpath out --disable-ansi-colors
  log: |
    ERROR write failed: no space left on device (injected)
    ERROR timeout after 50ms, giving up on slow peer
    FATAL simulated crash for the recovery test
    WARN open state.db: permission denied, falling back to memory

    Thanks for using JUnit! Support its development at https://junit.org/sponsoring

    ╷
    └─ JUnit Jupiter ✔
       └─ BitmapServiceTest ✔
          ├─ scanUnicodeNames() ✔
          ├─ renderRoundTrip() ✔
          ├─ mergeEmptyInput() ✔
          ├─ indexAtBoundary() ✔
          ├─ rotateKeepsComments() ✔
          ├─ splitInvalidToken() ✔
          ├─ trimUnicodeNames() ✔
          ├─ expandTwice() ✔
          ├─ resolveLeapYear() ✔
          ├─ applyRoundTrip() ✔
          ├─ encodeLargeBatch() ✔
          ├─ testScanInvalidToken() ■ Assumption failed: Docker is not available
          ├─ dispatchErrorIsWrapped() ✔
          ├─ applyNegativeOffset() ✔
          ├─ compactEmptyInput() ✔
          ├─ parseWithDefaults() ✔
          └─ compactFailsOnBadHeader() ✔

    Test run finished after 461 ms
    [         2 containers found      ]
    [         0 containers skipped    ]
    [         2 containers started    ]
    [         0 containers aborted    ]
    [         2 containers successful ]
    [         0 containers failed     ]
    [        17 tests found           ]
    [         0 tests skipped         ]
    [        17 tests started         ]
    [         1 tests aborted         ]
    [        16 tests successful      ]
    [         0 tests failed          ]
- id: jobs-others-junit5-throws
  origin: captured
  cause: code_error
  command: java org.junit.platform.console.ConsoleLauncher --scan-classpath out --disable-ansi-colors
  log: |
    error: invalid checksum, record skipped
    WARN open state.db: permission denied, falling back to memory

    Thanks for using JUnit! Support its development at https://junit.org/sponsoring

    ╷
    └─ JUnit Jupiter ✔
       └─ GridServiceTest ✔
          ├─ publishRoundTrip() ✔
          ├─ settleInvalidToken() ✔
          ├─ dispatchWithoutLocale() ✔
          ├─ decodeRoundTrip() ✔
          ├─ trimUnicodeNames() ✔
          ├─ renderFailureIsLogged() ✔
    »      ├─ testScanMissingFile() ✘ Expected java.lang.IllegalArgumentException to be thrown, but nothing was thrown.
          ├─ parseFailsOnBadHeader() ✔
          ├─ splitAtBoundary() ✔
          ├─ encodeZeroLength() ✔
          ├─ publishInOrder() ✔
          └─ settleLeapYear() ✔

    Failures (1):
      JUnit Jupiter:GridServiceTest:testScanMissingFile()
        MethodSource [className = 'org.token.GridServiceTest', methodName = 'testScanMissingFile', methodParameterTypes = '']
    »    => org.opentest4j.AssertionFailedError: Expected java.lang.IllegalArgumentException to be thrown, but nothing was thrown.
           org.junit.jupiter.api.AssertionFailureBuilder.build(AssertionFailureBuilder.java:152)
           org.junit.jupiter.api.AssertThrows.assertThrows(AssertThrows.java:73)
           org.junit.jupiter.api.AssertThrows.assertThrows(AssertThrows.java:35)
           org.junit.jupiter.api.Assertions.assertThrows(Assertions.java:3083)
           org.token.GridServiceTest.testScanMissingFile(GridServiceTest.java:6)
           java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
           java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
           java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
           java.base/java.lang.reflect.Method.invoke(Method.java:569)
           org.junit.platform.commons.util.ReflectionUtils.invokeMethod(ReflectionUtils.java:727)
           [...]

    Test run finished after 536 ms
    [         2 containers found      ]
    [         0 containers skipped    ]
    [         2 containers started    ]
    [         0 containers aborted    ]
    [         2 containers successful ]
    [         0 containers failed     ]
    [        12 tests found           ]
    [         0 tests skipped         ]
    [        12 tests started         ]
    [         0 tests aborted         ]
    [        11 tests successful      ]
    [         1 tests failed          ]
- id: jobs-others-minitest-argument
  origin: captured
  cause: code_error
  command: ruby -Ilib test/schedule_test.rb -v
  log: |
    Run options: -v --seed 56376

    # Running:

    ScheduleTest#test_restore_invalid_token = 0.00 s = .
    ScheduleTest#test_scan_without_locale = 0.00 s = .
    ScheduleTest#test_settle_in_order = 0.00 s = .
    ScheduleTest#test_dispatch_nested_values = WARN open state.db: permission denied, falling back to memory
    0.00 s = .
    ScheduleTest#test_compact_with_defaults = 0.00 s = .
    ScheduleTest#test_encode_connection_refused_is_retried = 0.00 s = .
    ScheduleTest#test_restore_negative_offset = 0.00 s = .
    ScheduleTest#test_restore_nested_values = 0.00 s = .
    ScheduleTest#test_parse_at_boundary = 0.00 s = .
    ScheduleTest#test_scan_invalid_token = 0.00 s = E
    ScheduleTest#test_split_permission_denied = 0.00 s = .
    ScheduleTest#test_parse_nested_values = 0.00 s = .
    ScheduleTest#test_decode_permission_denied = 0.00 s = .
    ScheduleTest#test_rotate_keeps_comments = 0.00 s = .
    ScheduleTest#test_index_empty_input = 0.00 s = .
    ScheduleTest#test_load_invalid_token = 0.00 s = .
    ScheduleTest#test_apply_missing_file = WARN config file not found, using defaults
    0.00 s = .
    ScheduleTest#test_compact_duplicate_keys = 0.00 s = .
    ScheduleTest#test_encode_zero_length = 0.00 s = .

    Finished in 0.010588s, 1794.5403 runs/s, 1700.0908 assertions/s.

      1) Error:
    »ScheduleTest#test_scan_invalid_token:
    »ArgumentError: wrong number of arguments (given 0, expected 1)
        {{ws}}/lib/schedule.rb:2:in `parse'
        test/schedule_test.rb:23:in `test_scan_invalid_token'

    19 runs, 18 assertions, 0 failures, 1 errors, 0 skips
- id: jobs-others-minitest-equal
  origin: captured
  cause: code_error
  command: ruby -Ilib test/turbine_test.rb -v
  log: |
    Run options: -v --seed 57494

    # Running:

    TurbineTest#test_restore_negative_offset = 0.00 s = .
    TurbineTest#test_parse_at_boundary = 0.00 s = .
    TurbineTest#test_parse_unicode_names = 0.00 s = .
    TurbineTest#test_rotate_duplicate_keys = 0.00 s = .
    TurbineTest#test_trim_permission_denied = WARN config file not found, using defaults
    0.00 s = .
    TurbineTest#test_flush_twice = 0.00 s = .
    TurbineTest#test_render_returns_error = DEBUG cache miss
    0.00 s = .
    TurbineTest#test_expand_empty_input = 0.00 s = .
    TurbineTest#test_trim_leap_year = 0.00 s = .
    TurbineTest#test_apply_unicode_names = 0.00 s = .
    TurbineTest#test_apply_error_is_wrapped = 0.00 s = F
    TurbineTest#test_parse_connection_refused_is_retried = error: invalid checksum, record skipped
    0.00 s = .
    TurbineTest#test_dispatch_invalid_token = 0.00 s = .
    TurbineTest#test_resolve_large_batch = ERROR write failed: no space left on device (injected)
    0.00 s = .
    TurbineTest#test_scan_with_defaults = ERROR timeout after 50ms, giving up on slow peer
    0.00 s = .
    TurbineTest#test_scan_after_timeout = 0.00 s = .
    TurbineTest#test_rotate_with_defaults = 0.00 s = .
    TurbineTest#test_flush_error_is_wrapped = 0.00 s = .
    TurbineTest#test_restore_unicode_names = 0.00 s = .

    Finished in 0.001595s, 11915.2587 runs/s, 11915.2587 assertions/s.

      1) Failure:
    »TurbineTest#test_apply_error_is_wrapped [test/turbine_test.rb:18]:
    »Expected: 531
    »  Actual: 44

    19 runs, 19 assertions, 1 failures, 0 errors, 0 skips
- id: jobs-others-minitest-includes
  origin: captured
  cause: code_error
  command: rake test
  log: |
    FATAL simulated crash for the recovery test
    Run options: --seed 24867

    # Running:

    ..F...ERROR timeout after 50ms, giving up on slow peer
    .....

    Finished in 0.006925s, 1588.3772 runs/s, 1732.7752 assertions/s.

      1) Failure:
    »BallotTest#test_scan_zero_length [{{ws}}/test/ballot_test.rb:23]:
    »Expected ["sensor", "feed"] to include "ballot".

    11 runs, 12 assertions, 1 failures, 0 errors, 0 skips
    rake aborted!
    Command failed with status (1)

    Tasks: TOP => test
    (See full trace by running task with --trace)
- id: jobs-others-minitest-pass-skip
  origin: captured
  cause: none
  command: ruby -w -Ilib test/ballot_test.rb -v
  log: |
    Run options: -v --seed 46842

    # Running:

    BallotTest#test_scan_with_defaults = FATAL simulated crash for the recovery test
    0.00 s = .
    BallotTest#test_restore_in_order = 0.00 s = S
    BallotTest#test_restore_zero_length = 0.00 s = .
    BallotTest#test_parse_at_boundary = error: invalid checksum, record skipped
    0.00 s = .
    BallotTest#test_parse_failure_is_logged = FATAL simulated crash for the recovery test
    0.00 s = .
    BallotTest#test_apply_without_locale = ERROR request failed status=503 retry=true
    0.00 s = .
    BallotTest#test_trim_missing_file = 0.00 s = .
    BallotTest#test_dispatch_fails_on_bad_header = INFO applied 4 migrations
    0.00 s = .
    BallotTest#test_render_round_trip = ERROR write failed: no space left on device (injected)
    0.00 s = .
    BallotTest#test_scan_empty_input = WARN config file not found, using defaults
    0.00 s = .
    BallotTest#test_render_invalid_token = WARN config file not found, using defaults
    0.00 s = .
    BallotTest#test_trim_returns_error = level=error msg=handler_failed err=context deadline exceeded
    0.00 s = .
    BallotTest#test_publish_error_is_wrapped = 0.00 s = .
    BallotTest#test_rotate_nested_values = 0.00 s = .
    BallotTest#test_restore_duplicate_keys = INFO worker started
    0.00 s = .
    BallotTest#test_publish_twice = DEBUG cache miss
    0.00 s = .

    Finished in 0.001275s, 12544.3364 runs/s, 11760.3154 assertions/s.

      1) Skipped:
    BallotTest#test_restore_in_order [test/ballot_test.rb:57]:
    fails on CI: connection refused

    16 runs, 15 assertions, 0 failures, 0 errors, 1 skips
- id: jobs-others-minitest-program
  origin: captured
  cause: missing_command
  command: ruby -Ilib test/packet_test.rb -v
  log: |
    Run options: -v --seed 28254

    # Running:

    PacketTest#test_split_without_locale = 0.00 s = .
    PacketTest#test_split_negative_offset = ERROR timeout after 50ms, giving up on slow peer
    0.00 s = .
    PacketTest#test_parse_unicode_names = 0.00 s = .
    PacketTest#test_publish_empty_input = ERROR request failed status=503 retry=true
    0.00 s = .
    PacketTest#test_split_duplicate_keys = 0.00 s = .
    PacketTest#test_restore_invalid_token = 0.00 s = E
    PacketTest#test_scan_returns_error = ERROR request failed status=503 retry=true
    0.00 s = .
    PacketTest#test_parse_empty_input = 0.00 s = .

    Finished in 0.002857s, 2800.2419 runs/s, 2450.2117 assertions/s.

      1) Error:
    PacketTest#test_restore_invalid_token:
    »Errno::ENOENT: No such file or directory - pdftotext
        test/packet_test.rb:9:in ``'
        test/packet_test.rb:9:in `test_restore_invalid_token'

    8 runs, 7 assertions, 0 failures, 1 errors, 0 skips
  fix:
  - sudo apt-get install -y poppler-utils
- id: jobs-others-phpunit-array
  origin: captured
  cause: code_error
  command: phpunit tests
  log: |
    PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

    ..DEBUG cache miss
    ...WARN config file not found, using defaults
    ..ERROR timeout after 50ms, giving up on slow peer
    .........F                                                 17 / 17 (100%)

    Time: 00:00.004, Memory: 4.00 MB

    There was 1 failure:

    »1) AccountTest::testPublishLargeBatch
    »Failed asserting that two arrays are equal.
    --- Expected
    +++ Actual
    @@ @@
     Array (
         'id' => 1
    -    'quota' => 'open'
    +    'quota' => 'closed'
     )

    {{ws}}/tests/AccountTest.php:21

    FAILURES!
    Tests: 17, Assertions: 17, Failures: 1.
- id: jobs-others-phpunit-parse
  origin: captured
  cause: code_error
  command: phpunit tests
  log: |
    »PHP Fatal error:  Uncaught ParseError: syntax error, unexpected token "}", expecting ";" in {{ws}}/src/Lease.php:5
    Stack trace:
    #0 /usr/share/php/PHPUnit/Util/FileLoader.php(66): include_once()
    #1 /usr/share/php/PHPUnit/Util/FileLoader.php(49): PHPUnit\Util\FileLoader::load()
    #2 /usr/share/php/PHPUnit/Framework/TestSuite.php(397): PHPUnit\Util\FileLoader::checkAndLoad()
    #3 /usr/share/php/PHPUnit/Framework/TestSuite.php(536): PHPUnit\Framework\TestSuite->addTestFile()
    #4 /usr/share/php/PHPUnit/Runner/BaseTestRunner.php(98): PHPUnit\Framework\TestSuite->addTestFiles()
    #5 /usr/share/php/PHPUnit/TextUI/Command.php(119): PHPUnit\Runner\BaseTestRunner->getTest()
    #6 /usr/share/php/PHPUnit/TextUI/Command.php(97): PHPUnit\TextUI\Command->run()
    #7 /usr/bin/phpunit(82): PHPUnit\TextUI\Command::main()
    #8 {main}

    Next PHPUnit\TextUI\RuntimeException: syntax error, unexpected token "}", expecting ";" in /usr/share/php/PHPUnit/TextUI/Command.php:99
    Stack trace:
    #0 /usr/bin/phpunit(82): PHPUnit\TextUI\Command::main()
    #1 {main}
      thrown in /usr/share/php/PHPUnit/TextUI/Command.php on line 99
- id: jobs-others-phpunit-pass-skipped
  origin: captured
  cause: none
  command: phpunit --verbose tests
  log: |
    PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

    Runtime:       PHP 8.2.37

    FATAL simulated crash for the recovery test
    .INFO applied 4 migrations
    .INFO worker started
    ..ERROR authentication failed for user guest
    .ERROR request failed status=503 retry=true
    ....S...WARN config file not found, using defaults
    .ERROR request failed status=503 retry=true
    .....                                               19 / 19 (100%)

    Time: 00:00.004, Memory: 4.00 MB

    There was 1 skipped test:

    1) WaypointTest::testScanNestedValues
    The redis extension is not available.

    {{ws}}/tests/WaypointTest.php:14

    OK, but incomplete, skipped, or risky tests!
    Tests: 19, Assertions: 18, Skipped: 1.
- id: jobs-others-phpunit-pass-testdox
  origin: captured
  cause: none
  command: phpunit --testdox tests
  log: |
    PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

    ERROR write failed: no space left on device (injected)
    Badge
     ✔ Resolve without locale
     ✔ Decode twice
     ✔ Rotate in order
    error: invalid checksum, record skipped
     ✔ Rotate missing file
     ✔ Encode round trip
     ✔ Expand after timeout
     ✔ Parse returns error
    ERROR write failed: no space left on device (injected)
     ✔ Apply negative offset
    ERROR authentication failed for user guest
     ✔ Expand error is wrapped
    WARN config file not found, using defaults
     ✔ Compact connection refused is retried

    Time: 00:00.003, Memory: 4.00 MB

    OK (10 tests, 10 assertions)
- id: jobs-others-phpunit-same
  origin: captured
  cause: code_error
  command: phpunit tests
  log: |
    PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

    F..WARN config file not found, using defaults
    ..ERROR authentication failed for user guest
    ...WARN deprecated option retries, use max_attempts
    ...WARN config file not found, using defaults
    .......                                                18 / 18 (100%)

    Time: 00:00.007, Memory: 4.00 MB

    There was 1 failure:

    »1) MatrixTest::testRestoreNegativeOffset
    »Failed asserting that 414 is identical to 0.

    {{ws}}/tests/MatrixTest.php:5

    FAILURES!
    Tests: 18, Assertions: 18, Failures: 1.
- id: jobs-others-phpunit-testdox
  origin: captured
  cause: code_error
  command: phpunit --testdox tests
  log: |
    PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

    ERROR write failed: no space left on device (injected)
    Planner
     ✔ Encode at boundary
     ✔ Trim fails on bad header
    error: invalid checksum, record skipped
     ✔ Publish negative offset
    DEBUG cache miss
     ✔ Trim permission denied
     ✔ Parse twice
     ✔ Encode unicode names
    error: invalid checksum, record skipped
     ✔ Restore empty input
     ✔ Parse zero length
     ✔ Split without locale
    INFO applied 4 migrations
     ✔ Flush empty input
     ✔ Publish nested values
    » ✘ Resolve after timeout
       │
    »   │ DivisionByZeroError: Division by zero
       │
       │ {{ws}}/src/Planner.php:4
       │ {{ws}}/tests/PlannerTest.php:16
       │

     ✔ Index nested values
     ✔ Dispatch twice
    FATAL simulated crash for the recovery test
     ✔ Merge without locale

    Time: 00:00.011, Memory: 6.00 MB

    Summary of non-successful tests:

    Planner
     ✘ Resolve after timeout
       │
       │ DivisionByZeroError: Division by zero
       │
       │ {{ws}}/src/Planner.php:4
       │ {{ws}}/tests/PlannerTest.php:16
       │

    ERRORS!
    Tests: 15, Assertions: 14, Errors: 1.
- id: jobs-others-phpunit-type
  origin: captured
  cause: code_error
  command: phpunit tests
  log: |
    PHPUnit 9.6.7 by Sebastian Bergmann and contributors.

    ..EWARN deprecated option retries, use max_attempts
    .INFO applied 4 migrations
    .ERROR authentication failed for user guest
    ...........error: invalid checksum, record skipped
    .                                                 17 / 17 (100%)

    Time: 00:00.004, Memory: 4.00 MB

    There was 1 error:

    »1) FeedTest::testExpandReturnsError
    »TypeError: Feed::parse(): Argument #1 ($n) must be of type int, string given, called in {{ws}}/tests/FeedTest.php on line 7

    {{ws}}/src/Feed.php:4
    {{ws}}/tests/FeedTest.php:7

    ERRORS!
    Tests: 17, Assertions: 16, Errors: 1.
- id: jobs-others-prove-deeply
  origin: captured
  cause: code_error
  command: prove -lv t
  log: |
    # ERROR could not reach upstream: connection refused (attempt 1 of 3)
    t/archive.t .. 
    ok 1 - index keeps comments
    ok 2 - restore twice
    1..2
    ok
    # ERROR request failed status=503 retry=true
    t/catalog.t .. 
    ok 1 - load negative offset
    ok 2 - expand after timeout
    1..2
    ok
    # ERROR request failed status=503 retry=true
    t/digest.t ... 
    ok 1 - flush negative offset
    1..1
    ok
    t/parcel.t ... 
    ok 1 - index round trip
    ok 2 - apply returns error
    1..2
    ok
    # INFO worker started
    # level=error msg=handler_failed err=context deadline exceeded
    # ERROR timeout after 50ms, giving up on slow peer
    # ERROR authentication failed for user guest

    »#   Failed test 'expand failure is logged'
    #   at t/tenant.t line 9.
    #     Structures begin differing at:
    »#          $got->{shard}[1] = '2'
    »#     $expected->{shard}[1] = '3'
    # WARN open state.db: permission denied, falling back to memory
    # Looks like you failed 1 test of 13.
    t/tenant.t ... 
    ok 1 - apply round trip
    ok 2 - flush with defaults
    ok 3 - encode negative offset
    ok 4 - resolve duplicate keys
    ok 5 - trim zero length
    ok 6 - scan connection refused is retried
    ok 7 - publish nested values
    not ok 8 - expand failure is logged
    ok 9 - load in order
    ok 10 - expand large batch
    ok 11 - merge negative offset
    ok 12 - restore duplicate keys
    ok 13 - restore zero length
    1..13
    Dubious, test returned 1 (wstat 256, 0x100)
    Failed 1/13 subtests 
    t/voucher.t .. 
    ok 1 - load invalid token
    1..1
    ok

    Test Summary Report
    -------------------
    t/tenant.t (Wstat: 256 (exited 1) Tests: 13 Failed: 1)
      Failed test:  8
      Non-zero exit status: 1
    Files=6, Tests=21,  1 wallclock secs ( 0.02 usr  0.01 sys +  0.26 cusr  0.06 csys =  0.35 CPU)
    Result: FAIL
- id: jobs-others-prove-died
  origin: captured
  cause: code_error
  command: prove -l t
  log: |
    # ERROR timeout after 50ms, giving up on slow peer
    # ERROR could not reach upstream: connection refused (attempt 1 of 3)
    # level=error msg=handler_failed err=context deadline exceeded
    »Can't locate object method "dispatch_all" via package "Badge" at t/badge.t line 13.
    # Tests were run but no plan was declared and done_testing() was not seen.
    # Looks like your test exited with 255 just after 11.
    t/badge.t ... 
    Dubious, test returned 255 (wstat 65280, 0xff00)
    All 11 subtests passed 
    t/bitmap.t .. ok
    t/glyph.t ... ok
    # WARN config file not found, using defaults
    t/lease.t ... ok
    t/lexer.t ... ok
    t/packet.t .. ok

    Test Summary Report
    -------------------
    t/badge.t (Wstat: 65280 (exited 255) Tests: 11 Failed: 0)
      Non-zero exit status: 255
      Parse errors: No plan found in TAP output
    Files=6, Tests=20,  0 wallclock secs ( 0.02 usr  0.02 sys +  0.25 cusr  0.05 csys =  0.34 CPU)
    Result: FAIL
- id: jobs-others-prove-is
  origin: captured
  cause: code_error
  command: prove -l t
  log: |
    # WARN deprecated option retries, use max_attempts
    # FATAL simulated crash for the recovery test
    t/invoice.t .. ok
    t/lease.t .... ok
    # WARN open state.db: permission denied, falling back to memory
    t/parser.t ... ok
    # level=error msg=handler_failed err=context deadline exceeded
    t/router.t ... ok
    # DEBUG cache miss
    # ERROR could not reach upstream: connection refused (attempt 1 of 3)
    # error: invalid checksum, record skipped
    # ERROR authentication failed for user guest

    »#   Failed test 'index round trip'
    #   at t/voucher.t line 13.
    »#          got: '42'
    »#     expected: '671'
    # Looks like you failed 1 test of 12.
    t/voucher.t .. 
    Dubious, test returned 1 (wstat 256, 0x100)
    Failed 1/12 subtests 
    t/webhook.t .. ok

    Test Summary Report
    -------------------
    t/voucher.t (Wstat: 256 (exited 1) Tests: 12 Failed: 1)
      Failed test:  12
      Non-zero exit status: 1
    Files=6, Tests=21,  0 wallclock secs ( 0.04 usr  0.00 sys +  0.23 cusr  0.07 csys =  0.34 CPU)
    Result: FAIL
- id: jobs-others-prove-pass-todo
  origin: captured
  cause: none
  command: prove -lv t
  log: |
    # ERROR request failed status=503 retry=true
    # WARN config file not found, using defaults
    t/account.t .. 
    ok 1 - load missing file
    ok 2 - encode zero length
    1..2
    ok
    # WARN open state.db: permission denied, falling back to memory
    t/ledger.t ... 
    ok 1 - restore error is wrapped
    ok 2 - restore duplicate keys
    ok 3 - settle negative offset
    1..3
    ok
    # ERROR timeout after 50ms, giving up on slow peer
    t/lexer.t .... 
    ok 1 - rotate zero length
    ok 2 - decode after timeout
    ok 3 - settle nested values
    1..3
    ok
    # WARN open state.db: permission denied, falling back to memory
    t/profile.t .. 
    ok 1 - rotate in order
    ok 2 - decode with defaults
    1..2
    ok
    # DEBUG cache miss
    t/replica.t .. 
    ok 1 - rotate leap year
    ok 2 - trim nested values
    ok 3 - resolve invalid token
    ok 4 - expand zero length
    ok 5 - flush after timeout
    ok 6 - trim returns error
    ok 7 - publish nested values
    ok 8 - apply round trip
    ok 9 - settle permission denied
    not ok 10 - load keeps comments # TODO known bug
    #   Failed (TODO) test 'load keeps comments'
    #   at t/replica.t line 11.
    #          got: '56'
    #     expected: '0'
    1..10
    ok
    # ERROR could not reach upstream: connection refused (attempt 1 of 3)
    t/tariff.t ... 
    ok 1 - settle at boundary
    ok 2 - flush fails on bad header
    1..2
    ok
    All tests successful.
    Files=6, Tests=22,  1 wallclock secs ( 0.03 usr  0.00 sys +  0.22 cusr  0.07 csys =  0.32 CPU)
    Result: PASS
- id: jobs-others-rspec-env
  origin: captured
  cause: missing_env
  command: rspec
  log: |
    ..F...

    Failures:

      1) Tariff decode fails on bad header
         Failure/Error: ENV.fetch('TARIFF_HOST')

         KeyError:
    »       key not found: "TARIFF_HOST"
         # ./spec/tariff_spec.rb:10:in `fetch'
         # ./spec/tariff_spec.rb:10:in `block (2 levels) in <top (required)>'

    Finished in 0.00744 seconds (files took 0.16366 seconds to load)
    6 examples, 1 failure

    Failed examples:

    rspec ./spec/tariff_spec.rb:9 # Tariff decode fails on bad header
- id: jobs-others-rspec-eq
  origin: captured
  cause: code_error
  command: rspec
  log: |
    ..FWARN open state.db: permission denied, falling back to memory
    ...FATAL simulated crash for the recovery test
    .WARN config file not found, using defaults
    .level=error msg=handler_failed err=context deadline exceeded
    .

    Failures:

    »  1) Router merge failure is logged
         Failure/Error: expect(subject.flush(turbine: 'a')).to eq('frame')

    »       expected: "frame"
    »            got: "A"

           (compared using ==)
         # ./spec/router_spec.rb:10:in `block (2 levels) in <top (required)>'

    Finished in 0.0334 seconds (files took 0.22864 seconds to load)
    9 examples, 1 failure

    Failed examples:

    rspec ./spec/router_spec.rb:9 # Router merge failure is logged
- id: jobs-others-rspec-include
  origin: captured
  cause: code_error
  command: rspec
  log: |
    ERROR request failed status=503 retry=true
    ..level=error msg=handler_failed err=context deadline exceeded
    .WARN open state.db: permission denied, falling back to memory
    ..F.......

    Failures:

    »  1) Glyph trim at boundary
         Failure/Error: expect({ id: 45, state: 'draft' }).to include(state: 'sent')

    »       expected {:id => 45, :state => "draft"} to include {:state => "sent"}
           Diff:
           @@ -1,2 +1,3 @@
           -:state => "sent",
           +:id => 45,
           +:state => "draft",
         # ./spec/glyph_spec.rb:22:in `block (2 levels) in <top (required)>'

    Finished in 0.02424 seconds (files took 0.12838 seconds to load)
    13 examples, 1 failure

    Failed examples:

    rspec ./spec/glyph_spec.rb:21 # Glyph trim at boundary
- id: jobs-others-rspec-load
  origin: captured
  cause: code_error
  command: rspec --format documentation
  log: |2

    An error occurred while loading ./spec/queue_spec.rb.
    Failure/Error: include DialectHelpers

    »NameError:
    »  uninitialized constant Thread::Queue::DialectHelpers

        include DialectHelpers
                ^^^^^^^^^^^^^^
    # ./lib/queue.rb:5:in `<class:Queue>'
    # ./lib/queue.rb:1:in `<top (required)>'
    # ./spec/queue_spec.rb:1:in `<top (required)>'
    No examples found.

    Finished in 0.00004 seconds (files took 0.10802 seconds to load)
    0 examples, 0 failures, 1 error occurred outside of examples
- id: jobs-others-rspec-nil
  origin: captured
  cause: code_error
  command: rspec -fd --order rand
  log: |2

    Randomized with seed 54378

    Grid
      apply leap year
    ERROR authentication failed for user guest
      resolve permission denied
    DEBUG cache miss
      rotate without locale
      flush empty input
      trim unicode names
      apply permission denied (FAILED - 1)
      expand error is wrapped
    INFO worker started
      flush twice
      split permission denied

    Failures:

    »  1) Grid apply permission denied
         Failure/Error: item.fetch(:tariff).upcase

    »     NoMethodError:
    »       undefined method `upcase' for nil:NilClass

               item.fetch(:tariff).upcase
                                  ^^^^^^^
         # ./lib/grid.rb:3:in `index'
         # ./spec/grid_spec.rb:4:in `block (2 levels) in <top (required)>'

    Finished in 0.00224 seconds (files took 0.13947 seconds to load)
    9 examples, 1 failure

    Failed examples:

    rspec ./spec/grid_spec.rb:3 # Grid apply permission denied

    Randomized with seed 54378
- id: jobs-others-rspec-pass-logs
  origin: captured
  cause: none
  command: rspec --format documentation
  log: |2

    Roster
      split nested values
      load permission denied
    KeyError: key not found: :beacon
    {{ws}}/lib/roster.rb:3:in `fetch'
    {{ws}}/lib/roster.rb:3:in `settle'
    {{ws}}/spec/roster_spec.rb:10:in `block (2 levels) in <top (required)>'
    /usr/share/rubygems-integration/all/gems/rspec-core-3.12.0/lib/rspec/core/example.rb:263:in `instance_exec'
    /usr/share/rubygems-integration/all/gems/rspec-core-3.12.0/lib/rspec/core/example.rb:263:in `block in run'
    /usr/share/rubygems-integration/all/gems/rspec-core-3.12.0/lib/rspec/core/example.rb:511:in `block in with_around_and_singleton_context_hooks'
      publish returns error
    error: invalid checksum, record skipped
      encode fails on bad header
      load empty input
      split twice

    Finished in 0.00218 seconds (files took 0.10713 seconds to load)
    6 examples, 0 failures
- id: jobs-others-rspec-pass-pending
  origin: captured
  cause: none
  command: rspec --format documentation
  log: |2

    Courier
      index returns error
    ERROR timeout after 50ms, giving up on slow peer
      decode returns error
      scan negative offset
      decode nested values
      restore failure is logged
      decode with defaults
      apply returns error
      rotate empty input
    level=error msg=handler_failed err=context deadline exceeded
      apply fails on bad header
      parse at boundary
      settle error is wrapped
      encode invalid token
    ERROR authentication failed for user guest
      rotate negative offset
      load in order
    ERROR request failed status=503 retry=true
      apply error is wrapped
      merge missing file (PENDING: not built yet)

    Pending: (Failures listed here are expected and do not affect your suite's status)

      1) Courier merge missing file
         # not built yet
         Failure/Error: item.fetch(:bitmap).upcase

         KeyError:
           key not found: :bitmap
         # ./lib/courier.rb:3:in `fetch'
         # ./lib/courier.rb:3:in `parse'
         # ./spec/courier_spec.rb:54:in `block (2 levels) in <top (required)>'

    Finished in 0.00543 seconds (files took 0.1633 seconds to load)
    16 examples, 0 failures, 1 pending
- id: jobs-others-rspec-raise
  origin: captured
  cause: code_error
  command: rspec
  log: |
    .........FWARN deprecated option retries, use max_attempts
    ..

    Failures:

    »  1) Invoice scan zero length
         Failure/Error: expect { subject.trim(turbine: 'a') }.to raise_error(ArgumentError)
    »       expected ArgumentError but nothing was raised
         # ./spec/invoice_spec.rb:31:in `block (2 levels) in <top (required)>'

    Finished in 0.02342 seconds (files took 0.11808 seconds to load)
    12 examples, 1 failure

    Failed examples:

    rspec ./spec/invoice_spec.rb:30 # Invoice scan zero length
- id: jobs-others-rspec-refused
  origin: captured
  cause: service_not_ready
  command: rspec -fd --order rand
  log: |2

    Randomized with seed 32032

    Schedule
      publish returns error (FAILED - 1)
      merge at boundary
    WARN deprecated option retries, use max_attempts
      split with defaults
    ERROR timeout after 50ms, giving up on slow peer
      apply without locale
    WARN open state.db: permission denied, falling back to memory
      compact negative offset
      dispatch error is wrapped
      resolve unicode names
      scan keeps comments
      dispatch round trip

    Failures:

      1) Schedule publish returns error
         Failure/Error: require 'socket'; TCPSocket.new('127.0.0.1', 45432) # postgres

         Errno::ECONNREFUSED:
    »       Connection refused - connect(2) for "127.0.0.1" port 45432
         # ./spec/schedule_spec.rb:13:in `initialize'
         # ./spec/schedule_spec.rb:13:in `new'
         # ./spec/schedule_spec.rb:13:in `block (2 levels) in <top (required)>'

    Finished in 0.01129 seconds (files took 0.14221 seconds to load)
    9 examples, 1 failure

    Failed examples:

    rspec ./spec/schedule_spec.rb:12 # Schedule publish returns error

    Randomized with seed 32032
  fix:
  - sudo service postgresql start
  - wait 127.0.0.1:45432
- id: jobs-others-rubocop-lint
  origin: captured
  cause: code_error
  command: rubocop --lint
  log: |
    Inspecting 1 file
    W

    Offenses:

    »lib/ledger.rb:1:14: W: [Correctable] Lint/UnusedMethodArgument: Unused method argument - b. If it's necessary, use _ or _b as an argument name to indicate that it won't be used.
    def apply(a, b)
                 ^
    lib/ledger.rb:2:3: W: Lint/UselessAssignment: Useless assignment to variable - parser.
      parser = 1
      ^^^^^^
    lib/ledger.rb:4:1: W: Lint/RescueException: Avoid rescuing the Exception class. Perhaps you meant to rescue StandardError?
    rescue Exception
    ^^^^^^^^^^^^^^^^
    lib/ledger.rb:4:1: W: Lint/SuppressedException: Do not suppress exceptions.
    rescue Exception
    ^^^^^^^^^^^^^^^^

    1 file inspected, 4 offenses detected, 1 offense autocorrectable
- id: jobs-others-rubocop-pass-level
  origin: captured
  cause: none
  command: rubocop --fail-level error
  log: |
    Inspecting 1 file
    W

    Offenses:

    lib/tariff.rb:1:1: C: [Correctable] Style/FrozenStringLiteralComment: Missing frozen string literal comment.
    def scan(error)
    ^
    lib/tariff.rb:1:10: W: [Correctable] Lint/UnusedMethodArgument: Unused method argument - error. If it's necessary, use _ or _error as an argument name to indicate that it won't be used. You can also write as scan(*) if you want the method to accept any arguments but don't care about them.
    def scan(error)
             ^^^^^
    lib/tariff.rb:2:3: W: Lint/UselessAssignment: Useless assignment to variable - failed.
      failed = "catalog"
      ^^^^^^
    lib/tariff.rb:2:12: C: [Correctable] Style/StringLiterals: Prefer single-quoted strings when you don't need string interpolation or special symbols.
      failed = "catalog"
               ^^^^^^^^^

    1 file inspected, 4 offenses detected, 3 offenses autocorrectable
- id: jobs-others-rubocop-style
  origin: captured
  cause: code_error
  command: rubocop
  log: |
    Inspecting 1 file
    C

    Offenses:

    »app/models/outbox.rb:1:1: C: Style/Documentation: Missing top-level documentation comment for class Outbox.
    class Outbox
    ^^^^^^^^^^^^
    app/models/outbox.rb:1:1: C: [Correctable] Style/FrozenStringLiteralComment: Missing frozen string literal comment.
    class Outbox
    ^
    app/models/outbox.rb:2:14: C: [Correctable] Layout/SpaceInsideParens: Space inside parentheses detected.
      def settle( a )
                 ^
    app/models/outbox.rb:2:15: C: Naming/MethodParameterName: Method parameter must be at least 3 characters long.
      def settle( a )
                  ^
    app/models/outbox.rb:2:16: C: [Correctable] Layout/SpaceInsideParens: Space inside parentheses detected.
      def settle( a )
                   ^
    app/models/outbox.rb:3:12: C: [Correctable] Style/StringLiterals: Prefer single-quoted strings when you don't need string interpolation or special symbols.
        return "account" if a == nil
               ^^^^^^^^^
    app/models/outbox.rb:3:27: C: [Correctable] Style/NilComparison: Prefer the use of the nil? predicate.
        return "account" if a == nil
                              ^^

    1 file inspected, 7 offenses detected, 5 offenses autocorrectable
- id: jobs-others-shell-double-free
  origin: captured
  cause: code_error
  command: ci/sensor-tests.sh
  log: |
    INFO applied 4 migrations
    PASS rotate_error_is_wrapped
    PASS trim_at_boundary
    FATAL simulated crash for the recovery test
    PASS apply_failure_is_logged
    WARN open state.db: permission denied, falling back to memory
    PASS encode_returns_error
    PASS settle_duplicate_keys
    PASS decode_fails_on_bad_header
    PASS resolve_fails_on_bad_header
    WARN deprecated option retries, use max_attempts
    PASS resolve_nested_values
    PASS render_zero_length
    PASS resolve_permission_denied
    PASS render_at_boundary
    PASS decode_missing_file
    PASS encode_in_order
    RUN  restore_with_defaults
    »free(): double free detected in tcache 2
    »ci/sensor-tests.sh: line 21:  2445 Aborted                 ./voucher_test
- id: jobs-others-shell-pass-terminated
  origin: captured
  cause: none
  command: ci/ballot-tests.sh
  log: |
    PASS trim_negative_offset
    PASS compact_duplicate_keys
    PASS render_round_trip
    PASS encode_large_batch
    ERROR could not reach upstream: connection refused (attempt 1 of 3)
    PASS resolve_fails_on_bad_header
    PASS decode_invalid_token
    PASS apply_returns_error
    ERROR write failed: no space left on device (injected)
    PASS rotate_permission_denied
    ERROR timeout after 50ms, giving up on slow peer
    PASS settle_in_order
    PASS merge_twice
    PASS load_in_order
    WARN config file not found, using defaults
    PASS dispatch_permission_denied
    PASS trim_unicode_names
    RUN  merge_round_trip
    ci/ballot-tests.sh: line 22:  2450 Killed                  sleep 9
    worker exited with status 137, as expected
    PASS merge_round_trip
- id: jobs-others-shell-sigfpe
  origin: captured
  cause: code_error
  command: ci/journal-tests.sh
  log: |
    WARN open state.db: permission denied, falling back to memory
    PASS scan_negative_offset
    error: invalid checksum, record skipped
    PASS dispatch_permission_denied
    ERROR could not reach upstream: connection refused (attempt 1 of 3)
    PASS index_leap_year
    PASS dispatch_empty_input
    PASS trim_after_timeout
    PASS merge_fails_on_bad_header
    PASS dispatch_negative_offset
    PASS rotate_missing_file
    PASS publish_nested_values
    WARN deprecated option retries, use max_attempts
    PASS encode_after_timeout
    DEBUG cache miss
    PASS rotate_at_boundary
    PASS rotate_connection_refused_is_retried
    PASS scan_invalid_token
    PASS compact_nested_values
    PASS settle_at_boundary
    ERROR authentication failed for user guest
    PASS encode_leap_year
    INFO applied 4 migrations
    PASS scan_failure_is_logged
    PASS settle_invalid_token
    RUN  merge_after_timeout
    »ci/journal-tests.sh: line 29:  2436 Floating point exception./forecast_test
- id: jobs-others-shell-timeout-make
  origin: captured
  cause: code_error
  command: make test
  log: |
    timeout 1 ci/queue-tests.sh
    PASS parse_leap_year
    PASS compact_returns_error
    ERROR timeout after 50ms, giving up on slow peer
    PASS dispatch_permission_denied
    INFO worker started
    PASS decode_duplicate_keys
    WARN config file not found, using defaults
    PASS publish_duplicate_keys
    PASS encode_twice
    PASS resolve_unicode_names
    PASS scan_fails_on_bad_header
    ERROR write failed: no space left on device (injected)
    PASS encode_connection_refused_is_retried
    PASS flush_invalid_token
    PASS index_fails_on_bad_header
    PASS compact_empty_input
    ERROR could not reach upstream: connection refused (attempt 1 of 3)
    PASS merge_after_timeout
    level=error msg=handler_failed err=context deadline exceeded
    PASS settle_fails_on_bad_header
    ERROR timeout after 50ms, giving up on slow peer
    PASS parse_unicode_names
    ERROR request failed status=503 retry=true
    PASS trim_without_locale
    PASS compact_at_boundary
    PASS restore_keeps_comments
    »RUN  render_after_timeout
    »make: *** [Makefile:2: test] Error 124
- id: jobs-others-shell-timeout
  origin: captured
  cause: code_error
  command: timeout --verbose 1 ci/matrix-tests.sh
  log: |
    WARN deprecated option retries, use max_attempts
    PASS flush_round_trip
    PASS encode_failure_is_logged
    PASS load_nested_values
    PASS split_leap_year
    ERROR could not reach upstream: connection refused (attempt 1 of 3)
    PASS trim_twice
    ERROR timeout after 50ms, giving up on slow peer
    PASS expand_connection_refused_is_retried
    PASS expand_twice
    error: invalid checksum, record skipped
    PASS apply_nested_values
    PASS load_at_boundary
    PASS load_keeps_comments
    PASS load_with_defaults
    PASS index_twice
    FATAL simulated crash for the recovery test
    PASS publish_zero_length
    PASS index_without_locale
    PASS restore_error_is_wrapped
    PASS scan_after_timeout
    PASS restore_unicode_names
    PASS compact_unicode_names
    »RUN  dispatch_invalid_token
    »timeout: sending signal TERM to command ‘ci/matrix-tests.sh’
- id: jobs-others-shell-unbound
  origin: captured
  cause: missing_env
  command: ci/lease-tests.sh
  log: |
    PASS load_nested_values
    PASS load_twice
    PASS publish_large_batch
    PASS apply_invalid_token
    INFO applied 4 migrations
    PASS flush_duplicate_keys
    WARN config file not found, using defaults
    PASS split_failure_is_logged
    DEBUG cache miss
    PASS resolve_missing_file
    INFO worker started
    PASS encode_after_timeout
    PASS encode_large_batch
    PASS resolve_after_timeout
    error: invalid checksum, record skipped
    PASS compact_fails_on_bad_header
    PASS compact_invalid_token
    PASS publish_fails_on_bad_header
    RUN  dispatch_connection_refused_is_retried
    »ci/lease-tests.sh: line 23: LEASE_URL: unbound variable
- id: jobs-others-shellcheck-gcc
  origin: captured
  cause: code_error
  command: shellcheck -f gcc ci/*.sh
  log: |
    »ci/ticket.sh:2:4: warning: In POSIX sh, [[ ]] is undefined. [SC3010]
    ci/ticket.sh:3:3: warning: In POSIX sh, 'source' in place of '.' is undefined. [SC3046]
    ci/ticket.sh:3:10: note: Not following: ./grid.env was not specified as input (see shellcheck -x). [SC1091]
    ci/ticket.sh:4:8: note: Double quote to prevent globbing and word splitting. [SC2086]
    ci/ticket.sh:4:11: warning: Quote this to prevent word splitting. [SC2046]
    ci/ticket.sh:4:11: note: Use $(...) notation instead of legacy backticks `...`. [SC2006]
- id: jobs-others-shellcheck-pass-advisory
  origin: captured
  cause: none
  command: shellcheck scripts/*.sh || true
  log: |2

    In scripts/scan-digest.sh line 2:
    cd $1
    ^---^ SC2164 (warning): Use 'cd ... || exit' or 'cd ... || return' in case cd fails.
       ^-- SC2086 (info): Double quote to prevent globbing and word splitting.

    Did you mean: 
    cd "$1" || exit


    In scripts/scan-digest.sh line 3:
    journal=3
    ^-----^ SC2034 (warning): journal appears unused. Verify use (or export if used externally).


    In scripts/scan-digest.sh line 4:
    for f in $(ls *.log); do
             ^---------^ SC2045 (error): Iterating over ls output is fragile. Use globs.
                  ^-- SC2035 (info): Use ./*glob* or -- *glob* so names with dashes won't become options.


    In scripts/scan-digest.sh line 5:
      cp $f $DEST
         ^-- SC2086 (info): Double quote to prevent globbing and word splitting.
            ^---^ SC2086 (info): Double quote to prevent globbing and word splitting.

    Did you mean: 
      cp "$f" "$DEST"

    For more information:
      https://www.shellcheck.net/wiki/SC2045 -- Iterating over ls output is fragi...
      https://www.shellcheck.net/wiki/SC2034 -- journal appears unused. Verify us...
      https://www.shellcheck.net/wiki/SC2164 -- Use 'cd ... || exit' or 'cd ... |...
- id: jobs-others-shellcheck-quotes
  origin: captured
  cause: code_error
  command: shellcheck scripts/*.sh
  log: |2

    »In scripts/encode-mesh.sh line 2:
    cd $1
    »^---^ SC2164 (warning): Use 'cd ... || exit' or 'cd ... || return' in case cd fails.
       ^-- SC2086 (info): Double quote to prevent globbing and word splitting.

    Did you mean: 
    cd "$1" || exit


    In scripts/encode-mesh.sh line 3:
    cache=3
    ^---^ SC2034 (warning): cache appears unused. Verify use (or export if used externally).


    In scripts/encode-mesh.sh line 4:
    for f in $(ls *.log); do
             ^---------^ SC2045 (error): Iterating over ls output is fragile. Use globs.
                  ^-- SC2035 (info): Use ./*glob* or -- *glob* so names with dashes won't become options.


    In scripts/encode-mesh.sh line 5:
      cp $f $DEST
         ^-- SC2086 (info): Double quote to prevent globbing and word splitting.
            ^---^ SC2086 (info): Double quote to prevent globbing and word splitting.

    Did you mean: 
      cp "$f" "$DEST"

    For more information:
      https://www.shellcheck.net/wiki/SC2045 -- Iterating over ls output is fragi...
      https://www.shellcheck.net/wiki/SC2034 -- cache appears unused. Verify use ...
      https://www.shellcheck.net/wiki/SC2164 -- Use 'cd ... || exit' or 'cd ... |...
