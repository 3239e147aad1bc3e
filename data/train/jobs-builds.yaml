version: 1
families:
- id: jobs-builds-gradle-junit-status-404
  origin: recalled
  cause: code_error
  command: "./gradlew check"
  vars: {want: ['404', '403', '401', '503'], t: [unknownTenantIsNotFound, guestIsForbidden, expiredTokenIsRejected, drainingNodeIsUnavailable]}
  log: |2
    > Task :server:compileTestJava
    Note: Some input files use or override a deprecated API.
    > Task :server:test

    TenantResourceTest > listsTenants() PASSED

    »TenantResourceTest > {{t}}() FAILED
    »    org.opentest4j.AssertionFailedError: expected: <{{want}}> but was: <200>
            at app//org.junit.jupiter.api.AssertEquals.failNotEqual(AssertEquals.java:197)
            at app//org.example.server.TenantResourceTest.{{t}}(TenantResourceTest.java:{{n}})

    412 tests completed, 1 failed, 6 skipped

    > Task :server:test FAILED

    FAILURE: Build failed with an exception.

    * What went wrong:
    Execution failed for task ':server:test'.
    > There were failing tests. See the report at: file://{{ws}}/server/build/reports/tests/test/index.html

    BUILD FAILED in 6m 12s
- id: jobs-builds-gradle-junit-awaitility
  origin: recalled
  cause: code_error
  command: "./gradlew :cluster:test --continue"
  log: |2
    > Task :cluster:test
    OpenJDK 64-Bit Server VM warning: Sharing is only supported for boot loader classes because bootstrap classpath has been appended

    »LeaderElectionTest > reelectsAfterConnectionRefused() FAILED
    »    org.awaitility.core.ConditionTimeoutException at LeaderElectionTest.java:{{n}}
            Caused by: java.lang.AssertionError at LeaderElectionTest.java:{{n2}}

    SnapshotTransferTest > largeSnapshot() SKIPPED

    96 tests completed, 1 failed, 1 skipped

    > Task :cluster:test FAILED

    Deprecated Gradle features were used in this build, making it incompatible with Gradle 9.0.

    BUILD FAILED in 11m 3s
    58 actionable tasks: 31 executed, 27 from cache
- id: jobs-builds-gradle-kotlin-unresolved
  origin: recalled
  cause: code_error
  command: "./gradlew assemble"
  vars: {s: [RetryPolicy, network, toDuration]}
  log: |2
    > Task :core:compileKotlinJvm FROM-CACHE
    w: file://{{ws}}/codec/src/main/kotlin/Frame.kt:31:9 Variable 'tail' is never used
    > Task :client:compileKotlin FAILED
    »e: file://{{ws}}/client/src/main/kotlin/org/example/client/Session.kt:{{n}}:25 Unresolved reference '{{s}}'.
    e: file://{{ws}}/client/src/main/kotlin/org/example/client/Session.kt:412:41 Cannot infer type for this parameter. Please specify it explicitly.

    FAILURE: Build failed with an exception.

    * What went wrong:
    Execution failed for task ':client:compileKotlin'.
    > A failure occurred while executing org.jetbrains.kotlin.compilerRunner.GradleCompilerRunnerWithWorkers$GradleKotlinCompilerWorkAction
       > Compilation error. See log for more details

    BUILD FAILED in 1m 48s
- id: jobs-builds-gradle-kotlin-werror
  origin: recalled
  cause: code_error
  command: "./gradlew compileDebugKotlin"
  log: |2
    > Task :feature:inbox:kspDebugKotlin
    > Task :feature:inbox:compileDebugKotlin FAILED
    »e: warnings found and -Werror specified
    »w: file://{{ws}}/feature/inbox/src/main/kotlin/InboxScreen.kt:{{n}}:13 'fun Divider(modifier: Modifier = ...): Unit' is deprecated. Renamed to HorizontalDivider.

    FAILURE: Build failed with an exception.

    * What went wrong:
    Execution failed for task ':feature:inbox:compileDebugKotlin'.

    BUILD FAILED in 3m 9s
    Configuration cache entry stored.
- id: jobs-builds-gradle-javac-symbol
  origin: recalled
  cause: code_error
  command: "./gradlew build -x test"
  log: |2
    > Task :api:jar
    > Task :storage:processResources NO-SOURCE

    > Task :storage:compileJava FAILED
    »{{ws}}/storage/src/main/java/org/example/storage/Compactor.java:{{n}}: error: cannot find symbol
    import org.example.storage.segment.SegmentCursor;
                                      ^
      symbol:   class SegmentCursor
      location: package org.example.storage.segment
    1 error

    FAILURE: Build failed with an exception.

    * What went wrong:
    Execution failed for task ':storage:compileJava'.
    > Compilation failed; see the compiler error output for details.

    BUILD FAILED in 52s
- id: jobs-builds-gradle-spotless
  origin: recalled
  cause: code_error
  command: "./gradlew spotlessCheck"
  log: |2
    > Task :exporter:spotlessJava
    > Task :exporter:spotlessJavaCheck FAILED

    FAILURE: Build failed with an exception.

    * What went wrong:
    Execution failed for task ':exporter:spotlessJavaCheck'.
    »> The following files had format violations:
    »      src/main/java/org/example/exporter/BatchSender.java
              @@ -14,7 +14,6 @@
               import·java.time.Duration;
              -import·java.net.ConnectException;
               import·java.util.List;
      Run './gradlew :exporter:spotlessApply' to fix these violations.

    * Try:
    > Run with --stacktrace option to get the stack trace.

    BUILD FAILED in 41s
- id: jobs-builds-gradle-checkstyle
  origin: recalled
  cause: code_error
  command: "./gradlew checkstyleMain checkstyleTest"
  log: |2
    > Task :broker:classes
    > Task :broker:checkstyleMain
    »[ant:checkstyle] [ERROR] {{ws}}/broker/src/main/java/org/example/broker/Quota.java:{{n}}:8: Unused import - java.util.Optional. [UnusedImports]
    [ant:checkstyle] [ERROR] {{ws}}/broker/src/main/java/org/example/broker/Quota.java:488:5: Missing a Javadoc comment. [MissingJavadocMethod]

    > Task :broker:checkstyleMain FAILED

    * What went wrong:
    Execution failed for task ':broker:checkstyleMain'.
    > A failure occurred while executing org.gradle.api.plugins.quality.internal.CheckstyleAction
       > Checkstyle rule violations were found. See the report at: file://{{ws}}/broker/build/reports/checkstyle/main.html
         Checkstyle files with violations: 1
         Checkstyle violations by severity: [error:2]

    BUILD FAILED in 2m 2s
- id: jobs-builds-gradle-detekt
  origin: recalled
  cause: code_error
  command: "./gradlew detekt"
  log: |2
    > Task :domain:detekt
    > Task :sync:detekt FAILED
    »{{ws}}/sync/src/main/kotlin/Uploader.kt:{{n}}:18: The caught exception is too generic. Prefer catching specific exceptions to the case that is currently handled. [TooGenericExceptionCaught]
    {{ws}}/sync/src/main/kotlin/Uploader.kt:502:27: This expression contains a magic number. Consider defining it to a well named constant. [MagicNumber]

    FAILURE: Build failed with an exception.

    * What went wrong:
    Execution failed for task ':sync:detekt'.
    > Analysis failed with 2 weighted issues.

    BUILD FAILED in 37s
- id: jobs-builds-gradle-ktlint
  origin: recalled
  cause: code_error
  command: "./gradlew ktlintCheck"
  log: |2
    > Task :app:runKtlintCheckOverMainSourceSet
    > Task :app:ktlintMainSourceSetCheck FAILED
    »{{ws}}/app/src/main/java/org/example/ui/Player.kt:{{n}}:44 Missing trailing comma before ")" (standard:trailing-comma-on-call-site)

    FAILURE: Build failed with an exception.

    * What went wrong:
    Execution failed for task ':app:ktlintMainSourceSetCheck'.
    > A failure occurred while executing org.jlleitschuh.gradle.ktlint.worker.ConsoleReportWorkAction
       > KtLint found code style violations. Please see the following reports:
         - {{ws}}/app/build/reports/ktlint/ktlintMainSourceSetCheck/ktlintMainSourceSetCheck.txt

    BUILD FAILED in 29s
- id: jobs-builds-android-lint-permission
  origin: recalled
  cause: code_error
  command: "./gradlew lintDebug"
  log: |2
    > Task :app:lintReportDebug
    Wrote HTML report to file://{{ws}}/app/build/reports/lint-results-debug.html

    > Task :app:lintDebug FAILED
    Lint found 1 errors, 38 warnings. First failure:

    »{{ws}}/app/src/main/java/org/example/Notifier.kt:{{n}}: Error: Call requires permission which may be rejected by user: code should explicitly check to see if permission is available (with checkPermission) or explicitly handle a potential SecurityException [MissingPermission]
            manager.notify(id, builder.build())
            ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

    * What went wrong:
    Execution failed for task ':app:lintDebug'.
    > Lint found errors in the project; aborting build.

    BUILD FAILED in 7m 20s
- id: jobs-builds-android-aapt-resource
  origin: recalled
  cause: code_error
  command: "./gradlew assembleDebug"
  log: |2
    > Task :app:mergeDebugResources
    > Task :app:processDebugResources FAILED

    FAILURE: Build failed with an exception.

    * What went wrong:
    Execution failed for task ':app:processDebugResources'.
    > A failure occurred while executing com.android.build.gradle.internal.res.LinkApplicationAndroidResourcesTask$TaskAction
       > Android resource linking failed
    »     org.example.app-mergeDebugResources-61:/layout/fragment_queue.xml:{{n}}: error: resource string/queue_empty (aka org.example:string/queue_empty) not found.
         error: failed linking file resources.

    BUILD FAILED in 1m 14s
- id: jobs-builds-android-espresso
  origin: recalled
  cause: code_error
  command: "./gradlew connectedCheck"
  log: |2
    > Task :app:connectedDebugAndroidTest
    Starting 64 tests on emulator-5554 - 13
    emulator-5554 - 13 Tests 22/64 completed. (0 skipped) (0 failed)

    »org.example.SettingsTest > togglesOfflineMode[emulator-5554 - 13] FAILED
    »	androidx.test.espresso.NoMatchingViewException: No views in hierarchy found matching: view.getId() is <2131362211/org.example:id/offline_switch>
    Finished 64 tests on emulator-5554 - 13

    > Task :app:connectedDebugAndroidTest FAILED
    BUILD FAILED in 14m 40s
    Terminate Emulator
    OK: killing emulator, bye bye
- id: jobs-builds-gradle-apicheck
  origin: recalled
  cause: code_error
  command: "./gradlew apiCheck"
  log: |2
    > Task :runtime:jvmApiBuild
    > Task :runtime:jvmApiCheck FAILED

    * What went wrong:
    Execution failed for task ':runtime:jvmApiCheck'.
    »> API check failed for project runtime.
      --- {{ws}}/runtime/api/runtime.api
      +++ {{ws}}/runtime/build/api/runtime.api
      @@ -88,6 +88,7 @@
       public final class org/example/runtime/Options {
      +	public final fun getConnectTimeout ()J
       }

       You can run :runtime:apiDump task to overwrite API declarations

    BUILD FAILED in 1m 31s
- id: jobs-builds-gradle-coroutine-timeout
  origin: recalled
  cause: code_error
  command: "./gradlew allTests"
  log: |2
    > Task :store:jsNodeTest
    > Task :store:jvmTest

    »CacheFlowTest[jvm] > emitsAfterNetworkError[jvm] FAILED
    »    kotlinx.coroutines.test.UncompletedCoroutinesError: After waiting for 1m, the test body did not run to completion
            at app//kotlinx.coroutines.test.TestBuildersKt__TestBuildersKt$runTest$2$1$2.invokeSuspend$lambda$0(TestBuilders.kt:354)
            at app//kotlinx.coroutines.JobSupport.notifyCancelling(JobSupport.kt:1571)

    233 tests completed, 1 failed

    > Task :store:jvmTest FAILED
    BUILD FAILED in 4m 55s
- id: jobs-builds-gradle-plugin-429
  origin: recalled
  cause: network
  command: "./gradlew build"
  vars: {st: ['429', '502', '503'], why: [Too Many Requests, Bad Gateway, Service Unavailable]}
  log: |2
    > Task :build-logic:jar
    > Task :codec:compileJava FAILED

    * What went wrong:
    Execution failed for task ':codec:compileJava'.
    > Could not resolve all files for configuration ':codec:compileClasspath'.
       > Could not resolve org.example.io:buffers:{{ver}}.
         Required by:
             project :codec
          > Could not get resource 'https://repo.example.org/maven2/org/example/io/buffers/{{ver}}/buffers-{{ver}}.pom'.
    »         > Could not GET 'https://repo.example.org/maven2/org/example/io/buffers/{{ver}}/buffers-{{ver}}.pom'. Received status code {{st}} from server: {{why}}

    BUILD FAILED in 48s
  retry: true
- id: jobs-builds-gradle-r8-heap
  origin: recalled
  cause: resource_exhausted
  command: "./gradlew assembleRelease"
  log: |2
    > Task :app:mergeReleaseJavaResource
    > Task :app:minifyReleaseWithR8
    The Daemon will expire after the build after running out of JVM heap space.
    The currently configured max heap space is '2 GiB' and the configured max metaspace is 'unknown'.
    > Task :app:minifyReleaseWithR8 FAILED
    »ERROR: R8: java.lang.OutOfMemoryError: Java heap space

    * What went wrong:
    Execution failed for task ':app:minifyReleaseWithR8'.
    > A failure occurred while executing com.android.build.gradle.internal.tasks.R8Task$R8Runnable
       > Compilation failed to complete

    BUILD FAILED in 18m 2s
- id: jobs-builds-gradle-testcontainers
  origin: recalled
  cause: docker_unavailable
  command: "./gradlew integrationTest"
  log: |2
    > Task :jdbc:integrationTest

    DialectTest > quotesIdentifiers() PASSED

    LedgerRepositoryIT > initializationError FAILED
    »    java.lang.IllegalStateException: Could not find a valid Docker environment. Please see logs and check configuration
            at org.testcontainers.dockerclient.DockerClientProviderStrategy.lambda$getFirstValidStrategy$7(DockerClientProviderStrategy.java:274)
            at org.testcontainers.DockerClientFactory.client(DockerClientFactory.java:196)

    14 tests completed, 1 failed

    > Task :jdbc:integrationTest FAILED
    BUILD FAILED in 1m 5s
  fix: ["sudo service docker start", "wait docker"]
- id: jobs-builds-gradle-publish-401
  origin: recalled
  cause: auth_failed
  command: "./gradlew publish"
  log: |2
    > Task :bom:generatePomFileForMavenPublication
    > Task :bom:signMavenPublication SKIPPED
    > Task :bom:publishMavenPublicationToSnapshotsRepository FAILED

    * What went wrong:
    Execution failed for task ':bom:publishMavenPublicationToSnapshotsRepository'.
    > Failed to publish publication 'maven' to repository 'snapshots'
    »   > Could not PUT 'https://maven.example.org/snapshots/org/example/bom/maven-metadata.xml'. Received status code 401 from server: Unauthorized

    BUILD FAILED in 2m 44s
- id: jobs-builds-gradle-aar-duplicate
  origin: recalled
  cause: dependency_conflict
  command: "./gradlew assembleDebug"
  log: |2
    > Task :app:checkDebugAarMetadata
    > Task :app:checkDebugDuplicateClasses FAILED

    * What went wrong:
    Execution failed for task ':app:checkDebugDuplicateClasses'.
    > A failure occurred while executing com.android.build.gradle.internal.tasks.CheckDuplicatesRunnable
    »   > Duplicate class kotlin.collections.jdk8.CollectionsJDK8Kt found in modules kotlin-stdlib-1.8.22.jar -> kotlin-stdlib-1.8.22 (org.jetbrains.kotlin:kotlin-stdlib:1.8.22) and kotlin-stdlib-jdk8-1.6.21.jar -> kotlin-stdlib-jdk8-1.6.21 (org.jetbrains.kotlin:kotlin-stdlib-jdk8:1.6.21)

         Go to the documentation to learn how to Fix dependency resolution errors.

    BUILD FAILED in 57s
- id: jobs-builds-gradle-plugin-jvm
  origin: recalled
  cause: runtime_version
  command: "./gradlew test"
  log: |2
    Starting a Gradle Daemon (subsequent builds will be faster)

    FAILURE: Build failed with an exception.

    * What went wrong:
    A problem occurred configuring root project '{{app}}'.
    > Could not resolve all artifacts for configuration 'classpath'.
       > Could not resolve org.example.gradle:conventions:{{ver}}.
         Required by:
             root project :
    »      > Dependency requires at least JVM runtime version 17. This build uses a Java 11 JVM.

    * Try:
    > Run this build using a Java 17 or newer JVM.

    BUILD FAILED in 19s
- id: jobs-builds-surefire-assertj
  origin: recalled
  cause: code_error
  command: "mvn -B verify"
  vars: {msg: [Permission denied, Connection refused, No such file or directory]}
  log: |2
    [INFO] Tests run: 18, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.412 s -- in org.example.fs.GlobTest
    [INFO]
    [INFO] Results:
    [INFO]
    [ERROR] Failures:
    »[ERROR]   ErrorMapperTest.keepsOriginalMessage:{{n}}
    »Expecting throwable message:
      "request failed"
    to contain:
      "{{msg}}"
    but did not.
    [INFO]
    [ERROR] Tests run: 1904, Failures: 1, Errors: 0, Skipped: 22
    [INFO] BUILD FAILURE
    [ERROR] Failed to execute goal org.apache.maven.plugins:maven-surefire-plugin:3.2.5:test (default-test) on project {{app}}-fs: There are test failures.
    [ERROR] Please refer to {{ws}}/fs/target/surefire-reports for the individual test results.
    [ERROR]   mvn <args> -rf :{{app}}-fs
- id: jobs-builds-surefire-npe
  origin: recalled
  cause: code_error
  command: "./mvnw -B -ntp test"
  log: |2
    [INFO] Running org.example.plan.JoinReorderTest
    [ERROR] Tests run: 31, Failures: 0, Errors: 1, Skipped: 0, Time elapsed: 2.870 s <<< FAILURE! -- in org.example.plan.JoinReorderTest
    »[ERROR] org.example.plan.JoinReorderTest.testSelfJoin -- Time elapsed: 0.031 s <<< ERROR!
    »java.lang.NullPointerException: Cannot invoke "org.example.plan.Stats.rowCount()" because "stats" is null
    	at org.example.plan.CostModel.estimate(CostModel.java:{{n}})
    	at org.example.plan.JoinReorderTest.testSelfJoin(JoinReorderTest.java:{{n2}})

    [INFO] Reactor Summary for {{app}} {{ver}}-SNAPSHOT:
    [INFO] {{app}}-spi ...................................... SUCCESS [ 14.207 s]
    [INFO] {{app}}-planner .................................. FAILURE [03:11 min]
    [INFO] {{app}}-server ................................... SKIPPED
    [INFO] BUILD FAILURE
    [INFO] Total time:  03:29 min
- id: jobs-builds-failsafe-timeout
  origin: recalled
  cause: code_error
  command: "mvn -B verify -Pintegration"
  log: |2
    [INFO] Results:
    [INFO]
    [ERROR] Errors:
    »[ERROR]   RebalanceIT.consumersResumeAfterRestart » TestTimedOut test timed out after 120 seconds
    [INFO]
    [ERROR] Tests run: 77, Failures: 0, Errors: 1, Skipped: 3
    [INFO] --- failsafe:3.2.5:verify (default) @ {{app}}-it ---
    [INFO] BUILD FAILURE
    [ERROR] Failed to execute goal org.apache.maven.plugins:maven-failsafe-plugin:3.2.5:verify (default) on project {{app}}-it:
    [ERROR] Please refer to dump files (if any exist) [date].dump, [date]-jvmRun[N].dump and [date].dumpstream.
    [ERROR] -> [Help 1]
- id: jobs-builds-surefire-mockito-reruns
  origin: recalled
  cause: code_error
  command: "mvn -B test -Dsurefire.rerunFailingTestsCount=2"
  log: |2
    [WARNING] Tests run: 9, Failures: 0, Errors: 0, Skipped: 2, Time elapsed: 1.1 s -- in org.example.auth.RealmTest
    [INFO] Results:
    [ERROR] Failures:
    »[ERROR] org.example.auth.LoginFilterTest.invalidPasswordIsAudited
    »[ERROR]   Run 1: LoginFilterTest.invalidPasswordIsAudited:{{n}}
    »Wanted but not invoked:
    auditLog.record("authentication failed");
    -> at org.example.auth.AuditLog.record(AuditLog.java:40)
    Actually, there were zero interactions with this mock.

    [ERROR] Tests run: 540, Failures: 1, Errors: 0, Skipped: 2
    [INFO] BUILD FAILURE
- id: jobs-builds-maven-own-package
  origin: recalled
  cause: code_error
  command: "mvn -B install -DskipTests"
  log: |2
    [INFO] --- compiler:3.13.0:testCompile (default-testCompile) @ {{app}}-core ---
    [INFO] Compiling 214 source files with javac [debug release 17] to target/test-classes
    [INFO] -------------------------------------------------------------
    [ERROR] COMPILATION ERROR :
    [INFO] -------------------------------------------------------------
    »[ERROR] {{ws}}/core/src/test/java/org/example/core/RouterTest.java:[{{n}},37] package org.example.core.testutil does not exist
    [ERROR] {{ws}}/core/src/test/java/org/example/core/RouterTest.java:[404,13] cannot find symbol
      symbol:   class FakeClock
      location: class org.example.core.RouterTest
    [INFO] 2 errors
    [INFO] BUILD FAILURE
    [ERROR] Failed to execute goal org.apache.maven.plugins:maven-compiler-plugin:3.13.0:testCompile (default-testCompile) on project {{app}}-core: Compilation failure
- id: jobs-builds-maven-spotless
  origin: recalled
  cause: code_error
  command: "mvn -B spotless:check"
  log: |2
    [INFO] --- spotless:2.43.0:check (default-cli) @ {{app}}-sql ---
    [INFO] Index file does not exist. Fallback to an empty index
    [INFO] Spotless.Java is keeping 388 files clean - 1 needs changes to be clean, 387 were already clean, 0 were skipped because caching determined they were already clean
    [INFO] BUILD FAILURE
    »[ERROR] Failed to execute goal com.diffplug.spotless:spotless-maven-plugin:2.43.0:check (default-cli) on project {{app}}-sql: The following files had format violations:
    »[ERROR]     src/main/java/org/example/sql/Lexer.java
    [ERROR]         @@ -201,7 +201,7 @@
    [ERROR]         -····if(peek()·==·EOF)·{
    [ERROR]         +····if·(peek()·==·EOF)·{
    [ERROR] Run 'mvn spotless:apply' to fix these violations.
    [ERROR] -> [Help 1]
- id: jobs-builds-maven-checkstyle
  origin: recalled
  cause: code_error
  command: "mvn -B validate"
  log: |2
    [INFO] --- checkstyle:3.3.1:check (validate) @ {{app}}-common ---
    [INFO] You have 0 Checkstyle violations.
    [INFO] --- checkstyle:3.3.1:check (validate) @ {{app}}-proxy ---
    [INFO] There is 1 error reported by Checkstyle 10.12.7 with tools/checkstyle.xml ruleset.
    »[ERROR] src/main/java/org/example/proxy/Upstream.java:[{{n}}] (sizes) LineLength: Line is longer than 120 characters (found 134).
    [INFO] BUILD FAILURE
    [INFO] Total time:  22.614 s
    [ERROR] Failed to execute goal org.apache.maven.plugins:maven-checkstyle-plugin:3.3.1:check (validate) on project {{app}}-proxy: You have 1 Checkstyle violation. -> [Help 1]
    [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
- id: jobs-builds-maven-rat
  origin: recalled
  cause: code_error
  command: "mvn -B apache-rat:check"
  log: |2
    [INFO] --- apache-rat:0.16.1:check (default-cli) @ {{app}}-parent ---
    [INFO] Enabled default license matchers.
    [INFO] 2210 resources included
    [INFO] Rat check: Summary over all files. Unapproved: 1, unknown: 1, generated: 0, approved: 2188 licenses.
    »[WARNING] Files with unapproved licenses:
    »  connectors/src/test/resources/orders.sql

    [INFO] BUILD FAILURE
    [ERROR] Failed to execute goal org.apache.rat:apache-rat-plugin:0.16.1:check (default-cli) on project {{app}}-parent: Too many files with unapproved license: 1 See RAT report in: {{ws}}/target/rat.txt -> [Help 1]
- id: jobs-builds-maven-japicmp
  origin: recalled
  cause: code_error
  command: "mvn -B verify -DskipTests"
  log: |2
    [INFO] --- japicmp:0.21.2:cmp (default) @ {{app}}-api ---
    [INFO] Downloaded from central: https://repo.example.org/maven2/org/example/api/{{ver}}/api-{{ver}}.jar (212 kB at 3.1 MB/s)
    [INFO] Written file '{{ws}}/api/target/japicmp/japicmp.diff'.
    [INFO] ------------------------------------------------------------------------
    [INFO] BUILD FAILURE
    [INFO] ------------------------------------------------------------------------
    »[ERROR] Failed to execute goal com.github.siom79.japicmp:japicmp-maven-plugin:0.21.2:cmp (default) on project {{app}}-api: There is at least one incompatibility: org.example.api.Table.scan(java.lang.String):METHOD_REMOVED -> [Help 1]
    [ERROR] After correcting the problems, you can resume the build with the command
    [ERROR]   mvn <args> -rf :{{app}}-api
- id: jobs-builds-maven-reactor-reset
  origin: recalled
  cause: network
  command: "mvn -B verify"
  log: |2
    [INFO] Tests run: 688, Failures: 0, Errors: 0, Skipped: 4
    [INFO] Building {{app}}-parquet {{ver}}-SNAPSHOT                     [14/37]
    [INFO] {{app}}-core ..................................... SUCCESS [04:02 min]
    [INFO] {{app}}-parquet .................................. FAILURE [ 31.118 s]
    [INFO] BUILD FAILURE
    »[ERROR] Failed to execute goal on project {{app}}-parquet: Could not resolve dependencies for project org.example:{{app}}-parquet:jar:{{ver}}-SNAPSHOT: Could not transfer artifact org.example:columns:jar:{{ver2}} from/to central (https://repo.example.org/maven2): Connection reset -> [Help 1]
    [ERROR] After correcting the problems, you can resume the build with the command
    [ERROR]   mvn <args> -rf :{{app}}-parquet
  retry: true
- id: jobs-builds-maven-snapshot-gone
  origin: recalled
  cause: package_not_found
  command: "mvn -B package"
  log: |2
    [WARNING] The POM for org.example.shaded:wire:jar:{{ver}}-SNAPSHOT is missing, no dependency information available
    [INFO] {{app}}-model .................................... SUCCESS [  9.440 s]
    [INFO] {{app}}-rpc ...................................... FAILURE [  0.812 s]
    [INFO] BUILD FAILURE
    [ERROR] Failed to execute goal on project {{app}}-rpc: Could not resolve dependencies for project org.example:{{app}}-rpc:jar:{{ver2}}
    [ERROR] dependency: org.example.shaded:wire:jar:{{ver}}-SNAPSHOT (compile)
    »[ERROR] 	Could not find artifact org.example.shaded:wire:jar:{{ver}}-SNAPSHOT in snapshots (https://repo.example.org/snapshots)
    [ERROR] -> [Help 1]
- id: jobs-builds-surefire-fork-killed
  origin: recalled
  cause: resource_exhausted
  command: "mvn -B test"
  log: |2
    [INFO] Running org.example.index.BulkLoadTest
    »OpenJDK 64-Bit Server VM warning: INFO: os::commit_memory(0x0000000700000000, 2147483648, 0) failed; error='Not enough space' (errno=12)
    [INFO] Results:
    [INFO] Tests run: 302, Failures: 0, Errors: 0, Skipped: 0
    [INFO] BUILD FAILURE
    [ERROR] Failed to execute goal org.apache.maven.plugins:maven-surefire-plugin:3.2.5:test (default-test) on project {{app}}-index:
    [ERROR] The forked VM terminated without properly saying goodbye. VM crash or System.exit called?
    [ERROR] Process Exit Code: 1
    [ERROR] Crashed tests:
    [ERROR] org.example.index.BulkLoadTest
- id: jobs-builds-maven-convergence
  origin: recalled
  cause: dependency_conflict
  command: "mvn -B verify"
  log: |2
    [INFO] --- enforcer:3.4.1:enforce (enforce) @ {{app}}-cloud ---
    [INFO] BUILD FAILURE
    [ERROR] Failed to execute goal org.apache.maven.plugins:maven-enforcer-plugin:3.4.1:enforce (enforce) on project {{app}}-cloud:
    [ERROR] Rule 0: org.apache.maven.enforcer.rules.dependency.RequireUpperBoundDeps failed with message:
    [ERROR] Failed while enforcing RequireUpperBoundDeps. The error(s) are [
    »[ERROR] Require upper bound dependencies error for org.slf4j:slf4j-api:1.7.36 paths to dependency are:
    [ERROR] +-org.example:{{app}}-cloud:{{ver}}
    [ERROR]   +-org.slf4j:slf4j-api:1.7.36
    [ERROR] and
    [ERROR] +-org.example:{{app}}-cloud:{{ver}}
    [ERROR]   +-org.example.sdk:blob:{{ver2}}
    [ERROR]     +-org.slf4j:slf4j-api:2.0.13
    [ERROR] ]
- id: jobs-builds-sbt-scalatest
  origin: recalled
  cause: code_error
  command: "sbt test"
  log: |2
    [info] WindowSpec:
    [info] - should merge adjacent windows (12 milliseconds)
    »[info] - should report a missing table *** FAILED *** (31 milliseconds)
    »[info]   Expected exception org.example.TableNotFoundException to be thrown, but no exception was thrown (WindowSpec.scala:{{n}})
    [info] - should drop late events (4 milliseconds)
    [info] Run completed in 4 minutes, 2 seconds.
    [info] Tests: succeeded 811, failed 1, canceled 0, ignored 5, pending 0
    [info] *** 1 TEST FAILED ***
    [error] Failed tests:
    [error] 	org.example.WindowSpec
    [error] (core / Test / test) sbt.TestsFailedException: Tests unsuccessful
- id: jobs-builds-sbt-scala3-not-found
  origin: recalled
  cause: code_error
  command: "sbt +compile"
  log: |2
    [info] welcome to sbt 1.10.1 (Eclipse Adoptium Java 17.0.12)
    [info] compiling 92 Scala sources to {{ws}}/http/target/scala-3.3.3/classes ...
    »[error] -- [E006] Not Found Error: {{ws}}/http/src/main/scala/Routes.scala:{{n}}:14
    [error] {{n}} |    val body = decodeForm(req)
    [error]    |               ^^^^^^^^^^
    »[error]    |               Not found: decodeForm
    [error] one error found
    [error] (http / Compile / compileIncremental) Compilation failed
    [error] Total time: 44 s
- id: jobs-builds-sbt-probe-timeout
  origin: recalled
  cause: code_error
  command: "sbt \"remote/test\""
  log: |2
    [info] GossipSpec:
    [info] - must join the seed node (203 milliseconds)
    [WARN] [GossipSpec-dispatcher-5] Association with remote system has failed, address is now gated for [5000] ms.
    »[info] - must mark a node as unreachable *** FAILED *** (3 seconds, 18 milliseconds)
    »[info]   java.lang.AssertionError: assertion failed: timeout (3 seconds) during expectMsg while waiting for MemberDown
    [info]   at scala.Predef$.assert(Predef.scala:279)
    [info] *** 1 TEST FAILED ***
    [error] (remote / Test / test) sbt.TestsFailedException: Tests unsuccessful
- id: jobs-builds-sbt-scalafmt
  origin: recalled
  cause: code_error
  command: "sbt scalafmtCheckAll"
  log: |2
    [info] loading settings for project root from build.sbt ...
    [info] set current project to {{app}} (in build file:{{ws}}/)
    [info] scalafmt: Checking 61 Scala sources ({{ws}}/kernel)...
    [info] scalafmt: Checking 14 Scala sources ({{ws}}/laws)...
    »[warn] scalafmt: {{ws}}/kernel/src/main/scala/Fiber.scala isn't formatted properly!
    [error] scalafmt: 1 files must be formatted ({{ws}}/kernel)
    [error] (kernel / Compile / scalafmtCheck) scalafmt: 1 files must be formatted ({{ws}}/kernel)
    [error] Total time: 9 s
- id: jobs-builds-sbt-eviction
  origin: recalled
  cause: dependency_conflict
  command: "sbt test"
  log: |2
    [info] loading project definition from {{ws}}/project
    [info] set current project to {{app}} (in build file:{{ws}}/)
    »[error] (core / update) found version conflict(s) in library dependencies; some are suspected to be binary incompatible:
    [error]
    »[error] 	* org.scala-lang.modules:scala-xml_2.12:2.2.0 (early-semver) is selected over 1.0.6
    [error] 	    +- org.example:reports_2.12:{{ver}}                     (depends on 2.2.0)
    [error] 	    +- org.example:templates_2.12:{{ver2}}                   (depends on 1.0.6)
    [error] this can be overridden using libraryDependencySchemes or evictionErrorLevel
    [error] Total time: 6 s
- id: jobs-builds-bazel-gtest
  origin: recalled
  cause: code_error
  command: "bazel test //... --test_output=errors"
  log: |2
    INFO: Analyzed 1204 targets (388 packages loaded, 21044 targets configured).
    FAIL: //net:resolver_test (see {{home}}/.cache/bazel/_bazel_{{user}}/{{hash}}/execroot/_main/bazel-out/k8-fastbuild/testlogs/net/resolver_test/test.log)
    ==================== Test output for //net:resolver_test:
    [ RUN      ] ResolverTest.UnknownHost
    »net/resolver_test.cc:{{n}}: Failure
    »Expected equality of these values:
      status.message()
        Which is: ""
      "could not resolve host"
    »[  FAILED  ] ResolverTest.UnknownHost (2 ms)
    ================================================================================
    INFO: Build completed, 1 test FAILED, 3310 total actions
    //base:arena_test                                               (cached) PASSED in 0.4s
    //net:resolver_test                                                      FAILED in 0.9s

    Executed 41 out of 310 tests: 309 tests pass and 1 fails locally.
- id: jobs-builds-bazel-compile
  origin: recalled
  cause: code_error
  command: "bazel build //..."
  log: |2
    [2,118 / 4,502] Compiling runtime/heap.cc; 6s linux-sandbox ... (4 actions running)
    ERROR: {{ws}}/runtime/BUILD:41:11: Compiling runtime/stream.cc failed: (Exit 1): clang failed: error executing CppCompile command (from target //runtime:stream) /usr/bin/clang -U_FORTIFY_SOURCE -fstack-protector -Wall ... (remaining 61 arguments skipped)

    Use --sandbox_debug to see verbose messages from the sandbox and retain the sandbox build root for debugging
    »runtime/stream.cc:{{n}}:17: error: no member named 'pending_bytes' in 'rt::Buffer'
          |   return buffer.pending_bytes();
          |          ~~~~~~ ^
    1 error generated.
    INFO: Elapsed time: 402.117s, Critical Path: 61.20s
    ERROR: Build did NOT complete successfully
- id: jobs-builds-bazel-test-timeout
  origin: recalled
  cause: code_error
  command: "bazel test //scheduler/..."
  log: |2
    [911 / 912] 17 / 18 tests; Testing //scheduler:steal_test; 299s linux-sandbox
    »TIMEOUT: //scheduler:steal_test (Summary)
    INFO: From Testing //scheduler:steal_test:
    [ RUN      ] StealTest.ShutdownWhileBusy
    -- Test timed out at 2025-03-11 09:14:52 UTC --
    INFO: Build completed, 1 test FAILED, 912 total actions
    //scheduler:queue_test                                                   PASSED in 1.2s
    »//scheduler:steal_test                                                  TIMEOUT in 300.1s

    Executed 18 out of 18 tests: 17 tests pass and 1 fails locally.
- id: jobs-builds-bazel-fetch-502
  origin: recalled
  cause: network
  command: "bazel test //..."
  log: |2
    Loading: 0 packages loaded
    INFO: Repository com_example_re instantiated at:
      {{ws}}/WORKSPACE:22:13: in <toplevel>
    WARNING: Download from https://mirror.example.org/re/v{{ver}}.tar.gz failed: class java.io.IOException GET returned 502 Bad Gateway
    ERROR: An error occurred during the fetch of repository 'com_example_re':
       Traceback (most recent call last):
    »Error in download_and_extract: java.io.IOException: Error downloading [https://mirror.example.org/re/v{{ver}}.tar.gz] to {{home}}/.cache/bazel/_bazel_{{user}}/{{hash}}/external/com_example_re/temp1/v{{ver}}.tar.gz: GET returned 502 Bad Gateway
    ERROR: Build did NOT complete successfully
    ERROR: No test targets were found, yet testing was requested
  retry: true
- id: jobs-builds-bazel-disk
  origin: recalled
  cause: resource_exhausted
  command: "bazel test //..."
  log: |2
    [9,870 / 11,204] 120 / 402 tests; Linking server/admin_test; 21s linux-sandbox ... (4 actions running)
    ERROR: {{ws}}/server/BUILD:210:8: Linking server/admin_test failed: (Exit 1): gcc failed: error executing CppLink command (from target //server:admin_test)
    »/usr/bin/ld.gold: fatal error: bazel-out/k8-dbg/bin/server/admin_test: No space left on device
    collect2: error: ld returned 1 exit status
    INFO: Elapsed time: 3118.402s, Critical Path: 212.77s
    ERROR: Build did NOT complete successfully
    //server:admin_test                                             FAILED TO BUILD
    Executed 120 out of 402 tests: 120 tests pass, 1 fails to build, and 281 were skipped.
- id: jobs-builds-bazel-remote-auth
  origin: recalled
  cause: auth_failed
  command: "bazel build --config=remote //..."
  log: |2
    Extracting Bazel installation...
    Starting local Bazel server and connecting to it...
    INFO: Streaming build results to: https://builds.example.org/invocation/{{hash}}
    INFO: Analyzed 640 targets (201 packages loaded, 9120 targets configured).
    »ERROR: Failed to query remote execution capabilities: UNAUTHENTICATED: Invalid API key
    INFO: Elapsed time: 24.810s, Critical Path: 0.02s
    INFO: 1 process: 1 internal.
    ERROR: Build did NOT complete successfully
- id: jobs-builds-dotnet-xunit
  origin: recalled
  cause: code_error
  command: "dotnet test --no-build -c Release"
  vars: {st: [NotFound, Unauthorized, Forbidden]}
  log: |2
    A total of 1 test files matched the specified pattern.
    [xUnit.net 00:00:07.41]     Shop.Api.Tests.OrdersTests.Get_OtherUsersOrder_Returns{{st}} [FAIL]
    »  Failed Shop.Api.Tests.OrdersTests.Get_OtherUsersOrder_Returns{{st}} [212 ms]
      Error Message:
    »   Assert.Equal() Failure: Values differ
    Expected: {{st}}
    Actual:   OK
      Stack Trace:
         at Shop.Api.Tests.OrdersTests.Get_OtherUsersOrder_Returns{{st}}() in {{ws}}/tests/OrdersTests.cs:line {{n}}

    Failed!  - Failed:     1, Passed:   622, Skipped:     4, Total:   627, Duration: 48 s - Shop.Api.Tests.dll (net8.0)
    Passed!  - Failed:     0, Passed:   190, Skipped:     0, Total:   190, Duration: 3 s - Shop.Core.Tests.dll (net8.0)
- id: jobs-builds-dotnet-nunit-disposed
  origin: recalled
  cause: code_error
  command: "dotnet test"
  log: |2
    Starting test execution, please wait...
      Skipped ReadsFromNamedPipe [< 1 ms]
    »  Failed FlushAfterCloseIsIgnored [18 ms]
      Error Message:
    »   System.ObjectDisposedException : Cannot access a closed Stream.
      Stack Trace:
         at System.IO.MemoryStream.Write(Byte[] buffer, Int32 offset, Int32 count)
       at Tracelet.Sinks.BufferedSink.Flush() in {{ws}}/src/Sinks/BufferedSink.cs:line {{n}}

    Failed!  - Failed:     1, Passed:  1310, Skipped:     1, Total:  1312, Duration: 21 s - Tracelet.Tests.dll (net9.0)
- id: jobs-builds-dotnet-cs0103
  origin: recalled
  cause: code_error
  command: "dotnet build -c Release"
  log: |2
      Determining projects to restore...
      Restored {{ws}}/src/Media/Media.csproj (in 4.1 sec).
      Media.Abstractions -> {{ws}}/src/Media.Abstractions/bin/Release/net8.0/Media.Abstractions.dll
    »{{ws}}/src/Media/Scanner.cs({{n}},21): error CS0103: The name 'libraryPath' does not exist in the current context [{{ws}}/src/Media/Media.csproj]

    Build FAILED.

    {{ws}}/src/Media/Probe.cs(18,30): warning CS8618: Non-nullable field '_codec' must contain a non-null value when exiting constructor. [{{ws}}/src/Media/Media.csproj]
        1 Warning(s)
        1 Error(s)

    Time Elapsed 00:00:38.12
- id: jobs-builds-dotnet-format
  origin: recalled
  cause: code_error
  command: "dotnet format --verify-no-changes -v d"
  log: |2
      The dotnet runtime version is '8.0.8'.
      Formatting code files in workspace '{{ws}}/Ledger.sln'.
      Loading workspace.
      Running formatters.
    »{{ws}}/src/Posting.cs({{n}},9): error WHITESPACE: Fix whitespace formatting. Replace 5 characters with '\n\s\s\s\s'. [{{ws}}/src/Ledger.csproj]
    {{ws}}/src/Rates.cs(1,1): error IMPORTS: Fix imports ordering. [{{ws}}/src/Ledger.csproj]
      Formatted 2 of 418 files.
      Format complete in 31877ms.
- id: jobs-builds-dotnet-downgrade
  origin: recalled
  cause: dependency_conflict
  command: "dotnet build"
  log: |2
      Determining projects to restore...
    »{{ws}}/tests/Web.Tests.csproj : error NU1605: Warning As Error: Detected package downgrade: System.Text.Json from 9.0.1 to 8.0.5. Reference the package directly from the project to select a different version.
    {{ws}}/tests/Web.Tests.csproj : error NU1605:  Web.Tests -> Web -> System.Text.Json (>= 9.0.1)
    {{ws}}/tests/Web.Tests.csproj : error NU1605:  Web.Tests -> System.Text.Json (>= 8.0.5)
      Failed to restore {{ws}}/tests/Web.Tests.csproj (in 2.3 sec).

    Build FAILED.
        0 Warning(s)
        1 Error(s)
- id: jobs-builds-dotnet-testhost-runtime
  origin: recalled
  cause: runtime_version
  command: "dotnet test --no-build"
  log: |2
    Passed!  - Failed:     0, Passed:   402, Skipped:     0, Total:   402, Duration: 6 s - Parser.Tests.dll (net8.0)
    »Testhost process for source(s) '{{ws}}/tests/bin/Debug/net6.0/Parser.Tests.dll' exited with error: You must install or update .NET to run this application.
    Architecture: x64
    »Framework: 'Microsoft.NETCore.App', version '6.0.0' (x64)
    The following frameworks were found:
      8.0.11 at [/usr/share/dotnet/shared/Microsoft.NETCore.App]
    . Please check the diagnostic logs for more information.
    Test Run Aborted.
- id: jobs-builds-msvc-c2065
  origin: recalled
  cause: code_error
  command: "cmake --build build --config Release"
  log: |2
    MSBuild version 17.11.9+a69bbaaf5 for .NET Framework

      zlibstatic.vcxproj -> D:\a\{{app}}\build\third_party\Release\zlibstatic.lib
      path.cpp
    D:\a\{{app}}\src\path.cpp(77,18): warning C4267: '=': conversion from 'size_t' to 'int', possible loss of data [D:\a\{{app}}\build\core.vcxproj]
      socket.cpp
    »D:\a\{{app}}\src\socket.cpp({{n}},5): error C2065: 'ssize_t': undeclared identifier [D:\a\{{app}}\build\core.vcxproj]
    D:\a\{{app}}\src\socket.cpp({{n}},13): error C2146: syntax error: missing ';' before identifier 'got' [D:\a\{{app}}\build\core.vcxproj]
      Generating Code...
- id: jobs-builds-msvc-lnk2019
  origin: recalled
  cause: code_error
  command: "msbuild Editor.sln /m /p:Configuration=Release"
  log: |2
    ClCompile:
      Viewport.cpp
    Link:
    »Viewport.obj : error LNK2019: unresolved external symbol "public: void __cdecl Gizmo::Reset(void)" (?Reset@Gizmo@@QEAAXXZ) referenced in function "public: void __cdecl Viewport::Clear(void)" (?Clear@Viewport@@QEAAXXZ) [D:\a\{{app}}\Editor.vcxproj]
    D:\a\{{app}}\x64\Release\Editor.exe : fatal error LNK1120: 1 unresolved externals [D:\a\{{app}}\Editor.vcxproj]
    Done Building Project "D:\a\{{app}}\Editor.sln" (default targets) -- FAILED.

    Build FAILED.
        12 Warning(s)
        2 Error(s)
- id: jobs-builds-msvc-heap
  origin: recalled
  cause: resource_exhausted
  command: "cmake --build build -j 8"
  log: |2
    [611/940] Building CXX object src\CMakeFiles\ops.dir\reduce.cpp.obj
    [612/940] Building CXX object src\CMakeFiles\ops.dir\kernels.cpp.obj
    FAILED: src/CMakeFiles/ops.dir/kernels.cpp.obj
    cl.exe /nologo /TP /O2 /EHsc /bigobj -std:c++20 /c D:\a\{{app}}\src\kernels.cpp
    »D:\a\{{app}}\include\dispatch.h({{n}}): fatal error C1060: compiler is out of heap space
    [613/940] Building CXX object src\CMakeFiles\ops.dir\scan.cpp.obj
    [614/940] Building CXX object src\CMakeFiles\ops.dir\sort.cpp.obj
    ninja: build stopped: subcommand failed.
- id: jobs-builds-xcodebuild-scope
  origin: recalled
  cause: code_error
  command: "xcodebuild -scheme Reader build"
  log: |2
    SwiftCompile normal arm64 {{ws}}/Reader/FeedView.swift (in target 'Reader' from project 'Reader')
    »{{ws}}/Reader/FeedView.swift:{{n}}:17: error: cannot find 'UnreadBadge' in scope
                    UnreadBadge(count: feed.unread)
                    ^~~~~~~~~~~
    warning: Run script build phase 'SwiftLint' will be run during every build because it does not specify any outputs. (in target 'Reader' from project 'Reader')
    ** BUILD FAILED **

    The following build commands failed:
    	SwiftCompile normal arm64 {{ws}}/Reader/FeedView.swift (in target 'Reader' from project 'Reader')
    (1 failure)
- id: jobs-builds-xcodebuild-uitest
  origin: recalled
  cause: code_error
  command: "xcodebuild test -scheme Wallet"
  log: |2
    Test Case '-[WalletUITests.OnboardingTests testSkipBackup]' started.
        t =     6.12s Tap "Continue" Button
        t =     7.20s     Find the "Continue" Button (retry 1)
    »{{ws}}/WalletUITests/OnboardingTests.swift:{{n}}: error: -[WalletUITests.OnboardingTests testSkipBackup] : Failed to tap "Continue" Button: No matches found for Elements matching predicate '"Continue" IN identifiers'
    »Test Case '-[WalletUITests.OnboardingTests testSkipBackup]' failed (9.871 seconds).
    	 Executed 22 tests, with 1 failure (0 unexpected) in 311.402 (311.460) seconds

    Failing tests:
    	OnboardingTests.testSkipBackup()

    ** TEST FAILED **
- id: jobs-builds-swift-test-xctest
  origin: recalled
  cause: code_error
  command: "swift test"
  log: |2
    Build complete! (84.12s)
    Test Case 'ChannelTests.testHalfClose' passed (0.004 seconds)
    Test Case 'ChannelTests.testConnectionRefused' started at 2025-02-04 11:20:31.118
    »{{ws}}/Tests/WireTests/ChannelTests.swift:{{n}}: error: ChannelTests.testConnectionRefused : XCTAssertThrowsError failed: did not throw error -
    »Test Case 'ChannelTests.testConnectionRefused' failed (0.012 seconds)
    Test Suite 'ChannelTests' failed at 2025-02-04 11:20:31.130
    Test Suite 'All tests' failed at 2025-02-04 11:20:44.901
    	 Executed 514 tests, with 1 failure (0 unexpected) in 19.2 (19.2) seconds
- id: jobs-builds-swift-testing-expect
  origin: recalled
  cause: code_error
  command: "swift test --parallel"
  log: |2
    ◇ Test run started.
    ↳ Testing Library Version: 6.0.3
    ✔ Test parsesShortFlags() passed after 0.002 seconds.
    »✘ Test missingArgumentMessage() recorded an issue at UsageTests.swift:{{n}}:5: Expectation failed: (message → "Unknown option") == "Missing expected argument"
    ✘ Test missingArgumentMessage() failed after 0.004 seconds with 1 issue.
    ✔ Suite CompletionTests passed after 0.110 seconds.
    ✘ Suite UsageTests failed after 0.112 seconds with 1 issue.
    ✘ Test run with 148 tests failed after 0.420 seconds with 1 issue.
- id: jobs-builds-xcodebuild-spm-network
  origin: recalled
  cause: network
  command: "xcodebuild -scheme Notes test"
  log: |2
    Command line invocation:
        /Applications/Xcode_16.2.app/Contents/Developer/usr/bin/xcodebuild -scheme Notes test

    Resolve Package Graph
    Fetching from https://git.example.org/kit/markdown.git
    xcodebuild: error: Could not resolve package dependencies:
      Failed to clone repository https://git.example.org/kit/markdown.git:
    »    fatal: unable to access 'https://git.example.org/kit/markdown.git/': Failed to connect to git.example.org port 443 after 75004 ms: Operation timed out
  retry: true
- id: jobs-builds-xcodebuild-tools-version
  origin: recalled
  cause: runtime_version
  command: "xcodebuild -scheme Charts build"
  log: |2
    Command line invocation:
        /Applications/Xcode_15.2.app/Contents/Developer/usr/bin/xcodebuild -scheme Charts build

    User defaults from command line:
        IDEPackageSupportUseBuiltinSCM = YES

    Resolve Package Graph
    xcodebuild: error: Could not resolve package dependencies:
    »  package '{{app}}' is using Swift tools version 6.0.0 but the installed version is 5.9.2
- id: jobs-builds-xcodebuild-swiftlint-absent
  origin: recalled
  cause: missing_command
  command: "xcodebuild -scheme Maps build"
  log: |2
    PhaseScriptExecution Lint {{ws}}/build/Maps.build/Script-4A1F.sh (in target 'Maps' from project 'Maps')
        cd {{ws}}
    »{{ws}}/build/Maps.build/Script-4A1F.sh: line 2: swiftlint: command not found
    Command PhaseScriptExecution failed with a nonzero exit code

    ** BUILD FAILED **

    The following build commands failed:
    	PhaseScriptExecution Lint {{ws}}/build/Maps.build/Script-4A1F.sh (in target 'Maps' from project 'Maps')
    (1 failure)
- id: jobs-builds-flutter-analyze-uri
  origin: recalled
  cause: code_error
  command: "flutter analyze"
  log: |2
    Resolving dependencies...
    Got dependencies!
    31 packages have newer versions incompatible with dependency constraints.
    Analyzing {{app}}...

       info • 'withOpacity' is deprecated and shouldn't be used • lib/theme.dart:44:31 • deprecated_member_use
    »  error • Target of URI doesn't exist: '../widgets/album_tile.dart' • lib/pages/library.dart:{{n}}:8 • uri_does_not_exist
      error • The method 'AlbumTile' isn't defined for the type 'LibraryPage' • lib/pages/library.dart:310:16 • undefined_method

    3 issues found. (ran in 21.4s)
- id: jobs-builds-flutter-widget-finder
  origin: recalled
  cause: code_error
  command: "flutter test"
  log: |2
    00:31 +204: {{ws}}/test/login_test.dart: shows offline banner
    ══╡ EXCEPTION CAUGHT BY FLUTTER TEST FRAMEWORK ╞════════════════════════════════════════
    The following TestFailure was thrown running a test:
    »Expected: exactly one matching candidate
    »  Actual: _TextWidgetFinder:<Found 0 widgets with text "Network unavailable": []>
       Which: means none were found but one was expected

    When the exception was thrown, this was the stack:
    #4      main.<anonymous closure> (file://{{ws}}/test/login_test.dart:{{n}}:5)
    <asynchronous suspension>
    ════════════════════════════════════════════════════════════════════════════════════════
    »00:31 +204 -1: {{ws}}/test/login_test.dart: shows offline banner [E]
      Test failed. See exception logs above.
    00:58 +391 -1: Some tests failed.
- id: jobs-builds-flutter-golden
  origin: recalled
  cause: code_error
  command: "flutter test --tags golden"
  log: |2
    ✅ test/golden/button_test.dart: filled button
    ✅ test/golden/button_test.dart: outlined button
    »❌ test/golden/chip_test.dart: selected chip (failed)
    The following assertion was thrown while running async test code:
    »Golden "goldens/chip_selected.png": Pixel test failed, 1.84%, 2210px diff detected.
    Failure feedback can be found at {{ws}}/test/golden/failures
    #0      LocalFileComparator.compare (package:flutter_test/src/_goldens_io.dart:108:5)
    ✅ test/golden/chip_test.dart: disabled chip

    57 tests passed, 1 failed.
- id: jobs-builds-dart-test-timeout
  origin: recalled
  cause: code_error
  command: "dart test"
  log: |2
    00:04 +88: test/pool_test.dart: reuses idle workers
    00:04 +89: test/pool_test.dart: close waits for pending jobs
    »00:34 +89 -1: test/pool_test.dart: close waits for pending jobs [E]
    »  TimeoutException after 0:00:30.000000: Test timed out after 30 seconds. See https://pub.dev/packages/test#timeouts
      dart:isolate  _RawReceivePort._handleMessage

    To run this test again: dart test test/pool_test.dart -p vm --plain-name 'close waits for pending jobs'
    00:36 +131 -1: Some tests failed.
- id: jobs-builds-flutter-solving
  origin: recalled
  cause: dependency_conflict
  command: "flutter test"
  log: |2
    Resolving dependencies...
    Note: intl is pinned to version 0.20.2 by flutter_localizations from the flutter SDK.

    »Because {{app}} depends on flutter_localizations from sdk which depends on intl 0.20.2, intl 0.20.2 is required.
    »So, because {{app}} depends on intl ^0.19.0, version solving failed.

    You can try the following suggestion to make the pubspec resolve:
    * Try upgrading your constraint on intl: flutter pub add intl:^0.20.2
    Failed to update packages.
- id: jobs-builds-mix-exunit-match
  origin: recalled
  cause: code_error
  command: "mix test"
  log: |2
    Running ExUnit with seed: 402118, max_cases: 8
    ........................................
    12:04:11.208 [error] Webhook delivery failed: :econnrefused
    ......

    »  1) test GET /api/sites/:id returns 404 for other teams (PortalWeb.SiteControllerTest)
         test/portal_web/site_controller_test.exs:{{n}}
    »     ** (RuntimeError) expected response with status 404, got: 200, with body:
         "{\"id\":12}"
         code: assert json_response(conn, 404)
         stacktrace:
           (phoenix 1.7.14) lib/phoenix/test/conn_test.ex:373: Phoenix.ConnTest.response/2
    ...............
    Finished in 48.1 seconds (31.0s async, 17.1s sync)
    12 doctests, 1840 tests, 1 failure, 9 excluded
- id: jobs-builds-mix-assert-receive
  origin: recalled
  cause: code_error
  command: "mix test --cover"
  log: |2
    Excluding tags: [:slow]
    ...........................

    »  1) test retries after the socket closes (Relay.ProducerTest)
         test/relay/producer_test.exs:{{n}}
    »     Assertion failed, no matching message after 100ms
         The process mailbox is empty.
         code: assert_receive {:reconnected, ^pid}
    .........
    Finished in 9.4 seconds (6.2s async, 3.2s sync)
    310 tests, 1 failure
- id: jobs-builds-mix-warnings
  origin: recalled
  cause: code_error
  command: "mix compile --warnings-as-errors"
  log: |2
    ==> plug
    Compiling 40 files (.ex)
    Generated plug app
    ==> {{app}}
    Compiling 212 files (.ex)
    »    warning: Billing.Invoice.total/2 is undefined or private. Did you mean:

            * total/1

    »    └─ lib/billing/mailer.ex:{{n}}:21: Billing.Mailer.receipt/1

    Compilation failed due to warnings while using the --warnings-as-errors option
- id: jobs-builds-mix-format
  origin: recalled
  cause: code_error
  command: "mix format --check-formatted"
  log: |2
    ** (Mix) mix format failed due to --check-formatted.
    »The following files are not formatted:

    »{{ws}}/lib/feeds/parser.ex
           |
     41 41 |  def parse(body, opts) do
     42    -|    Keyword.get(opts,:limit)
        42 +|    Keyword.get(opts, :limit)
     43 43 |  end
- id: jobs-builds-mix-postgres-down
  origin: recalled
  cause: service_not_ready
  command: "mix test"
  log: |2
    Compiling 188 files (.ex)
    Generated {{app}} app

    »09:41:02.118 [error] Postgrex.Protocol (#PID<0.5120.0>) failed to connect: ** (DBConnection.ConnectionError) tcp connect (localhost:5432): connection refused - :econnrefused

    09:41:02.131 [error] :gen_statem #PID<0.5127.0> terminating
        (db_connection 2.7.0) lib/db_connection/connection.ex:104: DBConnection.Connection.handle_event/4
    ** (Mix) The database for Portal.Repo couldn't be created: killed
  fix: ["sudo service postgresql start", "wait localhost:5432"]
- id: jobs-builds-ghc-type
  origin: recalled
  cause: code_error
  command: "cabal build all"
  log: |2
    Building library for {{app}}-{{ver}}..
    [41 of 88] Compiling Doc.Reader.Table ( src/Doc/Reader/Table.hs, dist/build/Doc/Reader/Table.o )

    »src/Doc/Reader/Table.hs:{{n}}:22: error: [GHC-83865]
    »    • Couldn't match type ‘[Char]’ with ‘Text’
          Expected: Text
            Actual: String
        • In the first argument of ‘cell’, namely ‘label’
    Error: [Cabal-7125]
    Failed to build {{app}}-{{ver}} (which is required by test:spec from {{app}}-{{ver}}).
- id: jobs-builds-hspec-property
  origin: recalled
  cause: code_error
  command: "stack test"
  log: |2
      renders empty lists [✔]
      round-trips [✘]

    Failures:

      test/PrettySpec.hs:{{n}}:5:
    »  1) Pretty round-trips
    »       Falsified (after 23 tests and 4 shrinks):
             Lit (-1)

    Randomized with seed 1180422310
    204 examples, 1 failure
    {{app}}> Test suite spec failed
    Error: [S-7282]
           Stack failed to execute the build plan.
- id: jobs-builds-cabal-solver
  origin: recalled
  cause: dependency_conflict
  command: "cabal build all --enable-tests"
  log: |2
    Resolving dependencies...
    Error: [Cabal-7107]
    »Could not resolve dependencies:
    [__0] trying: {{app}}-{{ver}} (user goal)
    [__1] trying: aeson-2.2.3.0 (dependency of {{app}})
    [__2] next goal: json-lens (dependency of {{app}})
    »[__2] rejecting: json-lens-0.4.1 (conflict: aeson==2.2.3.0, json-lens => aeson>=1.5 && <2.1)
    [__2] fail (backjumping, conflict set: aeson, json-lens, {{app}})
    After searching the rest of the dependency tree exhaustively, these were the goals I've had most trouble fulfilling: aeson, json-lens
- id: jobs-builds-julia-approx
  origin: recalled
  cause: code_error
  command: "julia --project -e 'using Pkg; Pkg.test()'"
  log: |2
         Testing Running tests...
    »stiff systems: Test Failed at {{ws}}/test/stiff.jl:{{n}}
    »  Expression: ≈(sol[end], 0.3678, atol = 1.0e-6)
       Evaluated: 0.36912 ≈ 0.3678 (atol=1.0e-6)
    Stacktrace:
     [1] macro expansion
    Test Summary:   | Pass  Fail  Total     Time
    Solvers         | 2210     1   2211  6m02.1s
      stiff systems |   41     1     42    38.0s
    ERROR: LoadError: Some tests did not pass: 2210 passed, 1 failed, 0 errored, 0 broken.
    ERROR: Package Solvers errored during testing
- id: jobs-builds-julia-methoderror
  origin: recalled
  cause: code_error
  command: "julia --project test/runtests.jl"
  log: |2
    Precompiling project...
      44 dependencies successfully precompiled in 71 seconds
    »joins: Error During Test at {{ws}}/test/joins.jl:{{n}}
      Got exception outside of a @test
    »  MethodError: no method matching keycols(::Frame, ::Missing)
      Closest candidates are:
        keycols(::Frame, !Matched::Symbol)
    ERROR: LoadError: Some tests did not pass: 918 passed, 0 failed, 1 errored, 2 broken.
    in expression starting at {{ws}}/test/runtests.jl:14
- id: jobs-builds-julia-unsatisfiable
  origin: recalled
  cause: dependency_conflict
  command: "julia --project=docs -e 'using Pkg; Pkg.instantiate()'"
  log: |2
        Updating registry at `~/.julia/registries/General.toml`
       Resolving package versions...
    »ERROR: Unsatisfiable requirements detected for package MeshKit [7a1c09e2]:
     MeshKit [7a1c09e2] log:
     ├─possible versions are: 0.1.0 - 0.9.4 or uninstalled
     ├─restricted to versions 0.9 by project, leaving only versions: 0.9.0 - 0.9.4
    » └─restricted by compatibility requirements with PlotRecipes [31bd44f0] to versions: 0.6.0 - 0.8.2 — no versions left
    Stacktrace:
      [1] check_constraints(graph::Pkg.Resolve.Graph)
- id: jobs-builds-zig-compile
  origin: recalled
  cause: code_error
  command: "zig build test"
  log: |2
    test
    └─ run test
       └─ zig test Debug native 1 errors
    »src/term/Screen.zig:{{n}}:27: error: expected type 'u16', found 'usize'
            self.cursor.x = cols - 1;
                            ~~~~~^~~
    src/term/Screen.zig:{{n}}:27: note: unsigned 16-bit int cannot represent all possible unsigned 64-bit values
    error: the following command failed with 1 compilation errors:
    Build Summary: 18/21 steps succeeded; 1 failed
    test transitive failure
- id: jobs-builds-zig-expect-error
  origin: recalled
  cause: code_error
  command: "zig build test --summary all"
  log: |2
    test
    └─ run test 611/612 passed, 1 failed
    »error: 'journal.test.open read-only' failed: expected error.AccessDenied, found error.FileNotFound
    {{ws}}/src/journal.zig:{{n}}:5: 0x11a40c2 in test.open read-only (test)
        try std.testing.expectError(error.AccessDenied, Journal.open(fake_fs));
        ^
    Build Summary: 3/5 steps succeeded; 1 failed; 611/612 tests passed; 1 failed
    error: the following build command failed with exit code 1:
    {{ws}}/.zig-cache/o/{{hash}}/build test
- id: jobs-builds-rcmd-testthat
  origin: recalled
  cause: code_error
  command: "R CMD check --as-cran ."
  log: |2
    * checking examples ... OK
    * checking tests ...
      Running ‘testthat.R’
     ERROR
    Running the tests in ‘tests/testthat.R’ failed.
    Last 13 lines of output:
      ══ Failed tests ════════════════════════════════════════════
    »  ── Failure ('test-read.R:{{n}}:3'): errors when the file does not exist ──
    »  `read_panel("nope.csv")` did not throw the expected error.
      [ FAIL 1 | WARN 0 | SKIP 8 | PASS 1422 ]
      Error: Test failures
      Execution halted
    * DONE
    Status: 1 ERROR, 1 NOTE
- id: jobs-builds-rcmd-codoc
  origin: recalled
  cause: code_error
  command: "Rscript -e 'rcmdcheck::rcmdcheck(error_on = \"warning\")'"
  log: |2
    * checking Rd cross-references ... OK
    * checking for missing documentation entries ... OK
    * checking Rd \usage sections ... WARNING
    »Undocumented arguments in Rd file 'pivot_panel.Rd'
      ‘na_rm’
    * checking Rd contents ... OK
    * checking tests ... OK
    0 errors ✔ | 1 warning ✖ | 0 notes ✔
    Error: R CMD check found WARNINGs
    Execution halted
- id: jobs-builds-rcmd-pdflatex
  origin: recalled
  cause: missing_command
  command: "R CMD check ."
  log: |2
    * checking examples ... OK
    * checking tests ... OK
    * checking PDF version of manual ... WARNING
    LaTeX errors when creating PDF version.
    * checking PDF version of manual without index ... ERROR
    Error in texi2dvi(file = file, pdf = TRUE, clean = clean, quiet = quiet,  :
    »  pdflatex is not available
    * DONE
    Status: 1 ERROR, 1 WARNING
- id: jobs-builds-golangci-errcheck
  origin: recalled
  cause: code_error
  command: "make lint"
  log: |2
    golangci-lint run --timeout 10m ./...
    level=warning msg="The linter 'tenv' is deprecated (since v1.64.0) due to: Duplicate feature in another linter. Replaced by usetesting."
    »pkg/proxy/dial.go:{{n}}:18: Error return value of `conn.SetDeadline` is not checked (errcheck)
    	conn.SetDeadline(deadline)
    	                ^
    pkg/proxy/pool.go:412:6: func `drainIdle` is unused (unused)
    2 issues:
    * errcheck: 1
    * unused: 1
    make: *** [Makefile:88: lint] Error 1
- id: jobs-builds-golangci-typecheck
  origin: recalled
  cause: code_error
  command: "golangci-lint run -v"
  log: |2
    level=info msg="[config_reader] Used config file .golangci.yml"
    level=info msg="[lintersdb] Active 14 linters: [errcheck gci gofumpt gosec govet revive staticcheck]"
    level=info msg="[loader] Go packages loading at mode 8767 took 48.2s"
    »internal/store/gc_test.go:{{n}}:9: undefined: newFakeBucket (typecheck)
    	bkt := newFakeBucket(t)
    	       ^
    level=info msg="Memory: 512 samples, avg is 611.2MB, max is 1840.0MB"
    level=info msg="Execution took 51.9s"
- id: jobs-builds-golangci-go-version
  origin: recalled
  cause: runtime_version
  command: "make lint"
  log: |2
    go: downloading golang.org/x/sys v0.30.0
    go: downloading golang.org/x/text v0.22.0
    go vet ./...
    bin/golangci-lint run -v
    level=info msg="golangci-lint has version 1.61.0 built with go1.23.1"
    level=info msg="[config_reader] Used config file .golangci.yaml"
    »Error: can't load config: the Go language version (go1.23) used to build golangci-lint is lower than the targeted Go version (1.24.1)
    make: *** [Makefile:52: lint] Error 3
- id: jobs-builds-gotestsum-testify-contains
  origin: recalled
  cause: code_error
  command: "gotestsum -- ./..."
  vars: {msg: [connection refused, permission denied, no such host, no space left on device]}
  log: |2
    ✓  pkg/config (112ms)
    ∅  pkg/version
    ✖  pkg/health (1.204s)

    === Skipped
    === SKIP: pkg/mount TestBind (0.00s)
        mount_test.go:21: requires root

    === Failed
    »=== FAIL: pkg/health TestProbe/reports_cause (0.01s)
        probe_test.go:{{n}}:
            	Error Trace:	{{ws}}/pkg/health/probe_test.go:{{n}}
    »        	Error:      	Error "probe failed" does not contain "{{msg}}"
            	Test:       	TestProbe/reports_cause

    DONE 2114 tests, 1 skipped, 2 failures in 94.310s
- id: jobs-builds-testify-eventually
  origin: recalled
  cause: code_error
  command: "go test -race ./..."
  log: |2
    ok  	example.org/{{app}}/raft/log	4.118s
    »--- FAIL: TestFollowerCatchesUp (10.04s)
        logger.go:146: WARN	peer became inactive	{"error": "failed to dial: connection reset by peer"}
        cluster_test.go:{{n}}:
            	Error Trace:	{{ws}}/raft/cluster_test.go:{{n}}
    »        	Error:      	Condition never satisfied
            	Test:       	TestFollowerCatchesUp
    FAIL
    FAIL	example.org/{{app}}/raft	61.882s
    ok  	example.org/{{app}}/wal	(cached)
    FAIL
- id: jobs-builds-gotestsum-race
  origin: recalled
  cause: code_error
  command: "gotestsum -- -race ./..."
  log: |2
    === Failed
    »=== FAIL: internal/watch TestResync (0.21s)
    ==================
    »WARNING: DATA RACE
    Write at 0x00c0003a41b8 by goroutine 88:
      example.org/{{app}}/internal/watch.(*Cache).replace()
          {{ws}}/internal/watch/cache.go:{{n}} +0x124

    Previous read at 0x00c0003a41b8 by goroutine 85:
      example.org/{{app}}/internal/watch.(*Cache).Len()
    ==================
        testing.go:1399: race detected during execution of test

    DONE 903 tests, 1 failure in 188.402s
- id: jobs-builds-gotestsum-panic-timeout
  origin: recalled
  cause: code_error
  command: "make test"
  log: |2
    PASS pkg/queue.TestAck (0.02s)
    === FAIL: pkg/queue TestDrain (unknown)
    »panic: test timed out after 10m0s
    	running tests:
    »		TestDrain (9m58s)

    goroutine 41 [chan receive, 9 minutes]:
    example.org/{{app}}/pkg/queue.(*Worker).Stop(0xc000214000)
    	{{ws}}/pkg/queue/worker.go:{{n}} +0x65

    DONE 1420 tests, 1 failure in 634.120s
    make: *** [Makefile:61: test] Error 1
- id: jobs-builds-ginkgo-eventually
  origin: recalled
  cause: code_error
  command: "make test"
  log: |2
    ••••••••••••
    ------------------------------
    • [FAILED] [10.021 seconds]
    Backup controller [It] creates a job for each schedule
    {{ws}}/controllers/backup_test.go:{{n}}

    »  [FAILED] Timed out after 10.001s.
      Expected success, but got an error:
          <*errors.StatusError | 0xc0005b2140>:
    »      jobs.batch "nightly" not found
    ------------------------------
    Summarizing 1 Failure:
    »  [FAIL] Backup controller [It] creates a job for each schedule

    Ran 84 of 84 Specs in 71.204 seconds
    FAIL! -- 83 Passed | 1 Failed | 0 Pending | 0 Skipped
    make: *** [Makefile:120: test] Error 1
- id: jobs-builds-ginkgo-panicked
  origin: recalled
  cause: code_error
  command: "ginkgo -r -p"
  log: |2
    Will run 212 of 212 specs
    • [PANICKED] [0.004 seconds]
      [PANICKED] Test Panicked
    »  runtime error: invalid memory address or nil pointer dereference

      Full Stack Trace
        example.org/{{app}}/webhook.defaultLimits(0x0)
        	{{ws}}/webhook/defaults.go:{{n}} +0x1c
    Summarizing 1 Failure:
    »  [PANICKED!] Defaulting [It] accepts a spec without resources

    Ginkgo ran 9 suites in 1m12.4s
    Test Suite Failed
- id: jobs-builds-ginkgo-kind-absent
  origin: recalled
  cause: missing_command
  command: "make test-e2e"
  log: |2
    Will run 31 of 31 specs
    [BeforeSuite] [FAILED] [0.003 seconds]
      [FAILED] Failed to create the cluster
      Unexpected error:
          <*exec.Error | 0xc00031e0a0>:
    »      exec: "kind": executable file not found in $PATH
      occurred
    Summarizing 1 Failure:
      [FAIL] [BeforeSuite]
    Ran 0 of 31 Specs in 0.004 seconds
    FAIL! -- A BeforeSuite node failed so all tests were skipped.
- id: jobs-builds-gotestsum-docker-down
  origin: recalled
  cause: docker_unavailable
  command: "gotestsum -- -tags integration ./..."
  log: |2
    ✓  internal/query (2.1s)
    ✖  internal/backend (31ms)

    === Failed
    === FAIL: internal/backend TestObjectStore (0.01s)
        store_test.go:{{n}}:
            	Error:      	Received unexpected error:
    »        	            	Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
            	Test:       	TestObjectStore

    DONE 388 tests, 1 failure in 22.118s
  fix: ["sudo service docker start", "wait docker"]
- id: jobs-builds-gotestsum-proxy-stream
  origin: recalled
  cause: network
  command: "gotestsum -- ./..."
  log: |2
    go: downloading example.org/cloud/sdk v1.44.2
    go: downloading golang.org/x/oauth2 v0.24.0
    ✖  internal/remote

    === Failed
    === FAIL: internal/remote  (0.00s)
    FAIL	example.org/{{app}}/internal/remote [setup failed]

    === Errors
    »internal/remote/client.go:{{n}}:2: example.org/cloud/sdk@v1.44.2: read "https://proxy.example.org/example.org/cloud/sdk/@v/v1.44.2.zip": stream error: stream ID 211; INTERNAL_ERROR; received from peer

    DONE 0 tests, 1 failure, 1 error in 41.007s
  retry: true
- id: jobs-builds-gotestsum-redis-down
  origin: recalled
  cause: service_not_ready
  command: "gotestsum -- ./..."
  log: |2
    ✓  limiter/memory (204ms)
    ✖  limiter/redis (410ms)

    === Failed
    === FAIL: limiter/redis TestSlidingWindow (0.09s)
        redis_test.go:{{n}}:
            	Error:      	Received unexpected error:
    »        	            	dial tcp 127.0.0.1:6379: connect: connection refused
            	Messages:   	ping redis

    DONE 140 tests, 1 failure in 8.802s
  fix: ["sudo service redis-server start", "wait 127.0.0.1:6379"]
- id: jobs-builds-nextest-assert
  origin: recalled
  cause: code_error
  command: "cargo nextest run --workspace"
  vars: {k: [PermissionDenied, NotFound, ConnectionRefused, TimedOut]}
  log: |2
            PASS [   0.011s] {{app}}-io error::tests::display
    »        FAIL [   0.014s] {{app}}-io error::tests::keeps_kind
      stderr ───
    »    thread 'error::tests::keeps_kind' panicked at crates/io/src/error.rs:{{n}}:9:
    »    assertion `left == right` failed
          left: Other
         right: {{k}}
        note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace

      Cancelling due to test failure: 3 tests still running
    ────────────
         Summary [  14.208s] 812/2204 tests run: 811 passed, 1 failed, 12 skipped
    warning: 1392/2204 tests were not run due to test failure (run with --no-fail-fast to run all tests, or run with --max-fail)
    error: test run failed
- id: jobs-builds-nextest-insta
  origin: recalled
  cause: code_error
  command: "cargo nextest run --profile ci"
  log: |2
    ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━ Snapshot Summary ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━
    Snapshot: missing_package
    Source: tests/it/resolve.rs:{{n}}
    -old snapshot
    +new results
        1     1 │ exit_code: 1
        2       │-error: No solution found: package `ghost` was not found in the registry
              2 │+error: No solution found: `ghost` was not found in the registry
    To update snapshots run `cargo insta review`
    »snapshot assertion for 'missing_package' failed in line {{n}}
         Summary [ 204.551s] 3120 tests run: 3119 passed (4 slow), 1 failed, 7 skipped
    »        FAIL [   0.402s] {{app}}::it resolve::missing_package
    error: test run failed
- id: jobs-builds-nextest-slow-timeout
  origin: recalled
  cause: code_error
  command: "cargo nextest run"
  log: |2
            PASS [   2.118s] {{app}}::stream backpressure
            SLOW [> 60.000s] {{app}}::stream shutdown_flushes
     TERMINATING [>120.000s] {{app}}::stream shutdown_flushes
    »     TIMEOUT [ 120.004s] {{app}}::stream shutdown_flushes
    --- STDOUT:              {{app}}::stream shutdown_flushes ---
    running 1 test
    ------------
         Summary [ 131.770s] 640 tests run: 639 passed, 1 timed out, 2 skipped
    error: test run failed
- id: jobs-builds-nextest-stack-overflow
  origin: recalled
  cause: code_error
  command: "cargo nextest run -p parser"
  log: |2
        Starting 410 tests across 3 binaries
            PASS [   0.006s] parser expr::binary
    »     SIGABRT [   0.210s] parser expr::cyclic_alias
    --- STDERR:              parser expr::cyclic_alias ---
    »thread 'expr::cyclic_alias' has overflowed its stack
    fatal runtime error: stack overflow
         Summary [   1.902s] 410 tests run: 409 passed, 1 failed, 0 skipped
    error: test run failed
- id: jobs-builds-nextest-ld-killed
  origin: recalled
  cause: resource_exhausted
  command: "cargo nextest run --all-features"
  log: |2
       Compiling {{app}}-server v{{ver}} ({{ws}}/server)
    error: linking with `cc` failed: exit status: 1
      |
      = note: some arguments are omitted. use `--verbose` to show all linker arguments
    »  = note: collect2: fatal error: ld terminated with signal 9 [Killed]
              compilation terminated.

    error: could not compile `{{app}}-server` (test "sql") due to 1 previous error
    error: command `cargo test --no-run --message-format json-render-diagnostics --all-features` exited with code 101
- id: jobs-builds-cargo-deny-license
  origin: recalled
  cause: code_error
  command: "cargo deny check"
  log: |2
    warning[duplicate]: found 2 duplicate entries for crate 'bitflags'
    »error[rejected]: failed to satisfy license requirements
      ┌─ registry+https://index.example.org#glyphs@{{ver}}:4:12
      │
    4 │ license = "GPL-3.0-only"
      │            ━━━━━━━━━━━━
    »  │            rejected: license is not explicitly allowed
      ├ glyphs v{{ver}}
        └── {{app}} v{{ver2}}

    advisories ok, bans ok, licenses FAILED, sources ok
- id: jobs-builds-cargo-deny-advisory
  origin: recalled
  cause: code_error
  command: "cargo deny check advisories"
  log: |2
    »error[vulnerability]: Out-of-bounds read when decoding short frames
        ┌─ {{ws}}/Cargo.lock:{{n}}:1
        │
        │ framer {{ver}} registry+https://index.example.org
        │ ━━━━━━━━━━━━━━━━━━━━━━━━ security vulnerability detected
        │
        ├ Solution: Upgrade to >={{ver2}} (try `cargo update -p framer`)
        ├ framer v{{ver}}
          └── {{app}} v0.4.0

    advisories FAILED
- id: jobs-builds-playwright-not-found
  origin: recalled
  cause: code_error
  command: "npx playwright test --shard=2/4"
  log: |2
    Running 118 tests using 2 workers
    ··········×F·········

    »  1) [chromium] › e2e/share.spec.ts:{{n}}:3 › sharing › shows access denied to guests ──────

    »    Error: expect(locator).toBeVisible() failed

        Locator: getByText('Access denied')
        Expected: visible
        Timeout: 5000ms
    »    Error: element(s) not found

        attachment #1: screenshot (image/png) ──────────────────────
        test-results/share-guests-chromium/test-failed-1.png

      1 failed
      2 flaky
      115 passed (8.4m)
     ELIFECYCLE  Command failed with exit code 1.
- id: jobs-builds-playwright-click-timeout
  origin: recalled
  cause: code_error
  command: "yarn e2e"
  log: |2
      ✓  41 [webkit] › board.spec.ts:18:5 › adds a column (3.1s)
      ✘  42 [webkit] › board.spec.ts:{{n}}:5 › archives a card (30.1s)

    »  1) [webkit] › board.spec.ts:{{n}}:5 › archives a card ─────────────

    »    Error: locator.click: Test timeout of 30000ms exceeded.
        Call log:
          - waiting for getByRole('menuitem', { name: 'Archive' })
          - <div class="backdrop"></div> intercepts pointer events
          - retrying click action

      1 failed
      63 passed (5.2m)
    error Command failed with exit code 1.
- id: jobs-builds-playwright-screenshot
  origin: recalled
  cause: code_error
  command: "npx playwright test visual"
  log: |2
    [WebServer] (node:2211) [DEP0040] DeprecationWarning: The `punycode` module is deprecated.
    »  1) [firefox] › visual/table.spec.ts:{{n}}:1 › sticky header ─────────

    »    Error: expect(page).toHaveScreenshot(expected) failed

    »      1842 pixels (ratio 0.02 of all image pixels) are different.

        Expected: visual/table.spec.ts-snapshots/sticky-header-firefox-linux.png
        Received: test-results/table-sticky-header/sticky-header-actual.png
      1 failed
      210 passed (6.0m)
- id: jobs-builds-playwright-browser-absent
  origin: recalled
  cause: missing_dependency
  command: "npx playwright test"
  log: |2
    Running 44 tests using 2 workers
    FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF

      1) [webkit] › editor.spec.ts:8:1 › types a heading ──────────

    »    Error: browserType.launch: Executable doesn't exist at {{home}}/.cache/ms-playwright/webkit-2104/pw_run.sh
        ║ Looks like Playwright Test or Playwright was just installed or updated. ║
        ║ Please run the following command to download new browsers:              ║
        ║     npx playwright install                                              ║

      44 failed
        [webkit] › editor.spec.ts:8:1 › types a heading ──────────
  fix: ["npx playwright install"]
- id: jobs-builds-playwright-port
  origin: recalled
  cause: port_in_use
  command: "pnpm e2e"
  log: |2
    > {{app}}@{{ver}} e2e {{ws}}
    > vite build && playwright test

    vite v5.4.8 building for production...
    ✓ 1204 modules transformed.
    ✓ built in 11.20s
    »Error: http://localhost:{{port}} is already used, make sure that nothing is running on the port/url or set reuseExistingServer:true in config.webServer.
     ELIFECYCLE  Command failed with exit code 1.
  fix: ["lsof -i :{{port}}"]
- id: jobs-builds-cypress-element
  origin: recalled
  cause: code_error
  command: "npx cypress run"
  log: |2
      Running:  filters.cy.ts                                    (7 of 19)
      Filters
        ✓ filters by owner (2104ms)
        1) clears all filters

      1 passing (19s)
      1 failing

      1) Filters
    »       clears all filters:
    »     AssertionError: Timed out retrying after 4000ms: Expected to find element: `[data-cy=clear-filters]`, but never found it.
          at Context.eval (webpack://{{app}}/./cypress/e2e/filters.cy.ts:{{n}}:7)

      (Screenshots)
      -  {{ws}}/cypress/screenshots/filters.cy.ts/Filters -- clears all filters (failed).png (1280x720)
        ✖  1 of 19 failed (5%)                      09:12      141      140        1        -        -
- id: jobs-builds-cypress-wait-route
  origin: recalled
  cause: code_error
  command: "yarn cypress run --browser chrome"
  log: |2
    DevTools listening on ws://127.0.0.1:41877/devtools/browser/{{hash}}
    libva error: vaGetDriverNameByIndex() failed with unknown libva error, driver_name = (null)
      Profile
        (Attempt 1 of 2) saves the avatar
      4 passing (41s)
      1 failing

      1) Profile
    »       saves the avatar:
    »     CypressError: Timed out retrying after 5000ms: `cy.wait()` timed out waiting `5000ms` for the 1st request to the route: `upload`. No request ever occurred.
      │ Tests:        5                                    │
      │ Failing:      1                                    │
    error Command failed with exit code 1.
- id: jobs-builds-cypress-xvfb
  origin: recalled
  cause: missing_command
  command: "npx cypress run"
  log: |2
    It looks like this is your first time using Cypress: 13.15.0

    [STARTED] Task without title.
    »[FAILED] Your system is missing the dependency: Xvfb
    Install Xvfb and run Cypress again.
    ----------
    »Error: spawn Xvfb ENOENT
    ----------
    Platform: linux-x64 (Debian - 12.7)
    Cypress Version: 13.15.0
  fix: ["sudo apt-get install -y xvfb"]
- id: jobs-builds-karma-injector
  origin: recalled
  cause: code_error
  command: "npx ng test --watch=false"
  log: |2
    14 03 2025 10:02:11.204:INFO [launcher]: Starting browser ChromeHeadless
    14 03 2025 10:02:19.871:WARN [web-server]: 404: /assets/logo.svg
    »Chrome Headless 133.0.0.0 (Linux x86_64) InvoiceListComponent should create FAILED
    »	NullInjectorError: R3InjectorError(DynamicTestModule)[InvoiceService -> HttpClient -> HttpClient]:
    	  NullInjectorError: No provider for HttpClient!
    	    at NullInjector.get (node_modules/@angular/core/fesm2022/core.mjs:1663:27)
    Chrome Headless 133.0.0.0 (Linux x86_64): Executed 904 of 904 (1 FAILED) (41.2 secs / 38.9 secs)
    TOTAL: 1 FAILED, 903 SUCCESS
- id: jobs-builds-karma-chrome-absent
  origin: recalled
  cause: missing_command
  command: "npm run test:browser"
  log: |2
    > karma start --single-run

    webpack 5.94.0 compiled successfully in 18204 ms
    02 04 2025 08:11:40.120:INFO [karma-server]: Karma v6.4.4 server started at http://localhost:9876/
    02 04 2025 08:11:40.121:INFO [launcher]: Launching browsers ChromeHeadless with concurrency unlimited
    02 04 2025 08:11:40.126:INFO [launcher]: Starting browser ChromeHeadless
    »02 04 2025 08:11:40.127:ERROR [launcher]: No binary for ChromeHeadless browser on your platform.
      Please, set "CHROME_BIN" env variable.
- id: jobs-builds-storybook-play
  origin: recalled
  cause: code_error
  command: "yarn test-storybook"
  log: |2
     PASS   browser: chromium  src/Badge.stories.tsx (6.1 s)
     FAIL   browser: chromium  src/Select.stories.tsx (9.4 s)
    »  ● Forms/Select › Keyboard › play-test

        page.evaluate: StorybookTestRunnerError:
        An error occurred in the following story. Access the link for full output:
        http://127.0.0.1:6006/?path=/story/forms-select--keyboard
        Message:
    »     Unable to find an accessible element with the role "listbox"

    Test Suites: 1 failed, 71 passed, 72 total
    Tests:       1 failed, 388 passed, 389 total
- id: jobs-builds-storybook-own-import
  origin: recalled
  cause: code_error
  command: "npm run build-storybook"
  log: |2
    info => Building manager..
    info => Building preview..
    vite v5.4.10 building for production...
    ✓ 611 modules transformed.
    x Build failed in 8.41s
    => Failed to build the preview
    »Could not resolve "./TooltipArrow" from "src/Tooltip/Tooltip.stories.tsx"
    file: ./src/Tooltip/Tooltip.stories.tsx
        at getRollupError (file://./node_modules/rollup/dist/es/shared/parseAst.js:396:41)
- id: jobs-builds-nx-jest
  origin: recalled
  cause: code_error
  command: "npx nx affected -t test"
  log: |2
    ✅ > nx run util-dates:test  [remote cache]
    ❌ > nx run data-access:test
     FAIL   data-access  libs/data-access/src/client.spec.ts
    »  ● client › maps ECONNREFUSED to OfflineError

    »    expect(received).rejects.toThrow()

        Received promise resolved instead of rejected
        Resolved to value: undefined
    Tests:       1 failed, 84 passed, 85 total

     NX   Running target test for 12 projects failed

    Failed tasks:

    - data-access:test
- id: jobs-builds-nx-boundaries
  origin: recalled
  cause: code_error
  command: "npx nx run-many -t lint"
  log: |2
    > nx run checkout:lint

    Linting "checkout"...
    {{ws}}/libs/checkout/src/lib/cart.ts
    »  {{n}}:1  error  Projects cannot be imported by a relative or absolute path, and must begin with a npm scope  @nx/enforce-module-boundaries
      388:14  warning  Unexpected any. Specify a different type  @typescript-eslint/no-explicit-any
    ✖ 2 problems (1 error, 1 warning)

     NX   Running target lint for 31 projects failed
    - checkout:lint
- id: jobs-builds-nx-own-export
  origin: recalled
  cause: code_error
  command: "npx nx run-many -t typecheck"
  log: |2
    > nx run tokens:typecheck  [existing outputs match the cache, left as is]
    > nx run charts:typecheck
    > tsc --build --emitDeclarationOnly
    »src/axis.ts({{n}},10): error TS2305: Module '"./scale"' has no exported member 'logTicks'.
    Warning: command "tsc --build --emitDeclarationOnly" exited with non-zero status code

     NX   Running target typecheck for 8 projects failed

    Tasks not run because their dependencies failed or --nx-bail=true:
    - dashboard:typecheck
- id: jobs-builds-nx-cloud-token
  origin: recalled
  cause: auth_failed
  command: "npx nx affected -t build"
  log: |2
     NX   Affected criteria defaulted to --base=main --head=HEAD

     NX   Running target build for 6 projects:
    - api
    - web

     NX   Nx Cloud: Workspace is unable to be authorized. Exiting run.

    »Invalid Credentials (CI Access Token)
- id: jobs-builds-turbo-ts2307-own
  origin: recalled
  cause: code_error
  command: "pnpm turbo typecheck"
  log: |2
    • Running typecheck in 22 packages
    @{{app}}/db:typecheck: cache hit, replaying logs {{hash}}
    @{{app}}/web:typecheck: cache miss, executing 91be02c47a10d3f8
    @{{app}}/web:typecheck: > tsc --noEmit
    »@{{app}}/web:typecheck: src/billing/Plan.tsx({{n}},26): error TS2307: Cannot find module '../hooks/useSeats' or its corresponding type declarations.
    @{{app}}/web:typecheck:  ELIFECYCLE  Command failed with exit code 2.
    @{{app}}/web:typecheck: ERROR: command finished with error: command ({{ws}}/apps/web) pnpm run typecheck exited (2)

     Tasks:    17 successful, 19 total
    Cached:    14 cached, 19 total
    Failed:    @{{app}}/web#typecheck

     ERROR  run failed: command  exited (2)
- id: jobs-builds-turbo-vitest
  origin: recalled
  cause: code_error
  command: "turbo run test"
  log: |2
    api:test: stderr | src/keys.test.ts > logs rejected keys
    api:test: Error: 401 Unauthorized
    ui:test:  Test Files  40 passed (40)
    api:test: ⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯
    »api:test:  FAIL  src/limits.test.ts > rate limit > blocks the eleventh request
    »api:test: AssertionError: expected 200 to be 429 // Object.is equality
    api:test:  ❯ src/limits.test.ts:{{n}}:24
    api:test:       Tests  1 failed | 311 passed (312)
    api#test: command ({{ws}}/apps/api) pnpm run test exited (1)
     Tasks:    8 successful, 9 total
     ERROR  run failed: command  exited (1)
- id: jobs-builds-turbo-oom
  origin: recalled
  cause: resource_exhausted
  command: "pnpm build"
  log: |2
    sdk:build: ESM ⚡️ Build success in 812ms
    docs:build:    Creating an optimized production build ...
    docs:build: <--- Last few GCs --->
    docs:build: [2841:0x6a1c000]   188204 ms: Mark-Compact 2011.4 (2083.1) -> 2004.9 (2084.6) MB, 1402.11 / 0.00 ms
    »docs:build: FATAL ERROR: Ineffective mark-compacts near heap limit Allocation failed - JavaScript heap out of memory
    docs:build:  ELIFECYCLE  Command failed with exit code 134.
     Tasks:    11 successful, 12 total
    Failed:    docs#build
     ERROR  run failed: command  exited (134)
  fix: ["instead NODE_OPTIONS=--max-old-space-size=4096 pnpm build"]
- id: jobs-builds-lerna-mocha-timeout
  origin: recalled
  cause: code_error
  command: "npx lerna run test --stream"
  log: |2
    lerna notice cli v8.1.8
    @{{app}}/core:   402 passing (6s)
    @{{app}}/transport:   88 passing (9s)
    @{{app}}/transport:   1 failing
    @{{app}}/transport:   1) Exporter
    »@{{app}}/transport:        retries on 503:
    »@{{app}}/transport:      Error: Timeout of 2000ms exceeded. For async tests and hooks, ensure "done()" is called; if returning a Promise, ensure it resolves. ({{ws}}/packages/transport/test/exporter.test.ts)
    @{{app}}/transport:       at listOnTimeout (node:internal/timers:581:17)
    @{{app}}/transport: npm error Lifecycle script `test` failed with error:
    lerna ERR! npm run test exited 1 in '@{{app}}/transport'
- id: jobs-builds-lerna-publish-auth
  origin: recalled
  cause: auth_failed
  command: "npx lerna publish from-package --yes"
  log: |2
    lerna info ci enabled
    Found 3 packages to publish:
     - @{{app}}/cli => {{ver}}
    lerna info auto-confirmed
    lerna info publish Publishing packages to npm...
    lerna notice Skipping all user and access validation due to third-party registry
    lerna WARN notice Package failed to publish: @{{app}}/cli
    »lerna ERR! E401 Unable to authenticate, your authentication token seems to be invalid.
    lerna ERR! errno "undefined" is not a valid exit code - exiting with code 1
- id: jobs-builds-next-type-error
  origin: recalled
  cause: code_error
  command: "npm run build"
  log: |2
       ▲ Next.js 15.1.6
       Creating an optimized production build ...
     ✓ Compiled successfully
       Linting and checking validity of types ...
    Failed to compile.

    »./app/teams/[id]/page.tsx:{{n}}:18
    »Type error: Property 'slug' does not exist on type 'Team'.

    Next.js build worker exited with code: 1 and signal: null
- id: jobs-builds-next-prerender
  origin: recalled
  cause: code_error
  command: "pnpm build"
  log: |2
       Collecting page data ...
       Generating static pages (22/88)
    »Error occurred prerendering page "/pricing". Read more: https://nextjs.org/docs/messages/prerender-error
    »ReferenceError: window is not defined
        at p ({{ws}}/.next/server/app/pricing/page.js:1:4120)
    Export encountered an error on /pricing/page: /pricing, exiting the build.
     ⨯ Next.js build worker exited with code: 1 and signal: null
     ELIFECYCLE  Command failed with exit code 1.
- id: jobs-builds-next-font-timeout
  origin: recalled
  cause: network
  command: "npm run build"
  log: |2
       Creating an optimized production build ...
    »request to https://fonts.example.org/css2?family=Inter&display=swap failed, reason: connect ETIMEDOUT {{ip}}:443
    Retrying 3/3...
    Failed to compile.

    app/layout.tsx
    `next/font` error:
    »Failed to fetch `Inter` from Google Fonts.

    > Build failed because of webpack errors
  retry: true
- id: jobs-builds-angular-ng8001
  origin: recalled
  cause: code_error
  command: "npx ng build"
  log: |2
    ❯ Building...
    Application bundle generation failed. [24.118 seconds]

    ▲ [WARNING] Module 'dayjs' used by 'src/app/dates.ts' is not ESM

    »✘ [ERROR] NG8001: 'app-user-menu' is not a known element:
    1. If 'app-user-menu' is an Angular component, then verify that it is included in the '@Component.imports' of this component. [plugin angular-compiler]

    »    src/app/shell/header.component.html:{{n}}:4:
      Error occurs in the template of component HeaderComponent.
- id: jobs-builds-docusaurus-links
  origin: recalled
  cause: code_error
  command: "yarn build"
  log: |2
    [INFO] [en] Creating an optimized production build...
    [webpackbar] ✔ Client: Compiled successfully in 1.12m
    [ERROR] Error: Unable to build website for locale en.
        at tryToBuildLocale ({{ws}}/node_modules/@docusaurus/core/lib/commands/build.js:54:19) {
    »  [cause]: Error: Docusaurus found broken links!

      Exhaustive list of all broken links found:
    »  - Broken link on source page path = /docs/install:
         -> linking to ./proxy.md (resolved as: /docs/proxy.md)
    }
    [INFO] Docusaurus version: 3.5.2
    error Command failed with exit code 1.
- id: jobs-builds-docusaurus-node
  origin: recalled
  cause: runtime_version
  command: "npm run build"
  log: |2
    > website@0.0.0 prebuild
    > node scripts/api-docs.js

    Wrote 84 pages
    > website@0.0.0 build
    > docusaurus build

    »[ERROR] Minimum Node.js version not met :(
    »[INFO] You are using Node.js v18.20.4, Requirement: Node.js >=20.0.
  fix: ["nvm install 20"]
- id: jobs-builds-hugo-ref
  origin: recalled
  cause: code_error
  command: "hugo --minify"
  log: |2
    Start building sites …
    hugo v0.139.0+extended linux/amd64 BuildDate=2024-11-18T16:17:45Z VendorInfo=gohugoio

    WARN  deprecated: site config key paginate was deprecated in Hugo v0.128.0 and will be removed in a future release.
    »ERROR [en] REF_NOT_FOUND: Ref "tasks/rotate-keys.md": "{{ws}}/content/en/docs/security.md:{{n}}:22": page not found
    Total in 18204 ms
    Error: error building site: logged 1 error(s)
    make: *** [Makefile:31: build] Error 1
- id: jobs-builds-hugo-go-absent
  origin: recalled
  cause: missing_command
  command: "make site"
  log: |2
    scripts/sync-reference.sh
    Copied 112 reference pages
    hugo --gc --minify
    hugo: downloading modules …
    hugo: collected modules in 4 ms
    Total in 11 ms
    »Error: failed to load modules: failed to download modules: binary with name "go" not found in PATH
    make: *** [Makefile:18: site] Error 1
- id: jobs-builds-jekyll-liquid
  origin: recalled
  cause: code_error
  command: "bundle exec jekyll build"
  log: |2
    Configuration file: {{ws}}/_config.yml
    To use retry middleware with Faraday v2.0+, install `faraday-retry` gem
                Source: {{ws}}
           Destination: {{ws}}/_site
          Generating...
           Jekyll Feed: Generating feed for posts
    »  Liquid Exception: Liquid syntax error (line {{n}}): 'if' tag was never closed in {{ws}}/_docs/upgrading.md
                        ------------------------------------------------
          Jekyll 4.3.4   Please append `--trace` to the `build` command
- id: jobs-builds-deno-test
  origin: recalled
  cause: code_error
  command: "deno test -A"
  log: |2
    serveDir() lists a folder ... ok (4ms)
    serveDir() hides dotfiles ... FAILED (6ms)

     ERRORS

    »serveDir() hides dotfiles => ./http/files_test.ts:{{n}}:6
    »error: AssertionError: Values are not equal.
        [Diff] Actual / Expected
    -   200
    +   404

    FAILED | 1204 passed (88 steps) | 1 failed | 3 ignored (41s)

    error: Test failed
- id: jobs-builds-deno-lint
  origin: recalled
  cause: code_error
  command: "deno task check"
  log: |2
    Task check deno fmt --check && deno lint
    Checked 412 files
    »error[no-unused-vars]: `signal` is never used
    »  --> {{ws}}/src/retry.ts:{{n}}:11
       |
       = hint: If this is intentional, prefix it with an underscore like `_signal`

    Found 1 problem
    Checked 380 files
- id: jobs-builds-deno-import-503
  origin: recalled
  cause: network
  command: "deno test -A"
  log: |2
    Download https://modules.example.org/assert@{{ver}}/mod.ts
    Download https://modules.example.org/path@{{ver}}/mod.ts
    Download https://modules.example.org/path@{{ver}}/join.ts
    Download https://modules.example.org/path@{{ver}}/resolve.ts
    Download https://cdn.example.org/marked@12.0.2
    Download https://cdn.example.org/marked@12.0.2
    »error: Import 'https://cdn.example.org/marked@12.0.2' failed: 503 Service Unavailable
        at file://{{ws}}/deps.ts:{{n}}:24
  retry: true
- id: jobs-builds-bun-test
  origin: recalled
  cause: code_error
  command: "bun test"
  log: |2
    bun test v1.2.4 (fd9a5ea6)

    test/cookie.test.ts:
    (pass) cookie > parses several values [0.41ms]
    »error: expect(received).toBe(expected)

    Expected: "Invalid token"
    Received: "NOT_FOUND"
          at <anonymous> ({{ws}}/test/cookie.test.ts:{{n}}:28)
    »(fail) cookie > rejects a bad signature [2.10ms]

     911 pass
     1 fail
    Ran 912 tests across 74 files. [4.12s]
- id: jobs-builds-bun-own-export
  origin: recalled
  cause: code_error
  command: "bun test"
  log: |2
    test/router.test.ts:

    # Unhandled error between tests
    -------------------------------
    »SyntaxError: Export named 'mergePath' not found in module '{{ws}}/src/url.ts'.
    -------------------------------

     402 pass
     1 fail
     1 error
- id: jobs-builds-phpstan-table
  origin: recalled
  cause: code_error
  command: "vendor/bin/phpstan analyse --no-progress"
  log: |2
    Note: Using configuration file {{ws}}/phpstan.neon.dist.
     ------ -------------------------------------------------------------
    »  Line   src/Mailer/Digest.php
     ------ -------------------------------------------------------------
    »  {{n}}     Call to an undefined method App\Entity\Member::getLocale().
             🪪  method.notFound
      411    Instantiated class App\Mailer\DigestLine not found.
             🪪  class.notFound
     ------ -------------------------------------------------------------

     [ERROR] Found 2 errors
- id: jobs-builds-phpstan-memory
  origin: recalled
  cause: resource_exhausted
  command: "composer phpstan"
  log: |2
    > phpstan analyse
    Note: Using configuration file {{ws}}/phpstan.neon.
     -- ----------------------------------------------------------------------
         Error
     -- ----------------------------------------------------------------------
    »     Child process error: PHPStan process crashed because it reached configured PHP memory limit: 128M
         Increase your memory limit in php.ini or run PHPStan with --memory-limit CLI option.
     [ERROR] Found 1 error
    Script phpstan analyse handling the phpstan event returned with error code 1
- id: jobs-builds-psalm-null
  origin: recalled
  cause: code_error
  command: "vendor/bin/psalm"
  log: |2
    Target PHP version: 8.1 (inferred from composer.json).
    Scanning files...
    Analyzing files...

    »ERROR: PossiblyNullReference - lib/Share/Manager.php:{{n}}:18 - Cannot call method getOwner on possibly null value (see https://psalm.dev/083)
            $owner = $node->getOwner();
    ------------------------------
    1 errors found
    ------------------------------
    Checks took 88.12 seconds and used 1,904.220MB of memory
- id: jobs-builds-php-cs-fixer
  origin: recalled
  cause: code_error
  command: "vendor/bin/php-cs-fixer fix --dry-run --diff"
  log: |2
    PHP CS Fixer 3.64.0 Space Sheep by Fabien Potencier, Dariusz Ruminski and contributors.
    Loaded config default from "{{ws}}/.php-cs-fixer.dist.php".
    »   1) src/Http/Throttle.php (no_unused_imports)
          ---------- begin diff ----------
    @@ -5,7 +5,6 @@
    -use App\Exception\ConnectionException;
     use Psr\Log\LoggerInterface;
          ----------- end diff -----------

    Found 1 of 902 files that can be fixed in 14.208 seconds, 28.00 MB memory used
- id: jobs-builds-phpunit-status
  origin: recalled
  cause: code_error
  command: "vendor/bin/phpunit"
  log: |2
    .......................F.....................................  976 / 1012 ( 96%)
    Time: 01:12.408, Memory: 212.50 MB

    There was 1 failure:

    »1) Tests\Feature\ExportTest::test_viewer_is_denied
    »Expected response status code [403] but received 302.
    Failed asserting that 302 is identical to 403.

    {{ws}}/tests/Feature/ExportTest.php:{{n}}

    FAILURES!
    Tests: 1012, Assertions: 4120, Failures: 1, Skipped: 6.
- id: jobs-builds-rails-minitest
  origin: recalled
  cause: code_error
  command: "bin/rails test"
  log: |2
    Running 2204 tests in parallel using 4 processes
    Run options: --seed 41877
    ..............S.........E

    Error:
    »CommentsControllerTest#test_should_destroy_comment:
    »ActiveRecord::RecordNotFound: Couldn't find Comment with 'id'=980190962
        app/controllers/comments_controller.rb:{{n}}:in `set_comment'

    bin/rails test test/controllers/comments_controller_test.rb:{{n2}}

    Finished in 88.120411s, 25.0112 runs/s, 71.4020 assertions/s.
    2204 runs, 6292 assertions, 0 failures, 1 errors, 1 skips
- id: jobs-builds-rails-capybara
  origin: recalled
  cause: code_error
  command: "bundle exec rspec spec/system"
  log: |2
    Capybara starting Puma...
    * Listening on http://127.0.0.1:{{port}}
    .......F....
    Failures:

    »  1) Invitations an admin revokes an invitation
         Failure/Error: click_on "Revoke"

    »     Capybara::ElementNotFound:
    »       Unable to find link or button "Revoke"
         [Screenshot Image]: {{ws}}/tmp/capybara/failures_invitations_412.png

    Finished in 4 minutes 2 seconds (files took 8.1 seconds to load)
    120 examples, 1 failure
    Coverage report generated for RSpec to {{ws}}/coverage.
- id: jobs-builds-rails-chromedriver
  origin: recalled
  cause: runtime_version
  command: "bin/rails test:system"
  log: |2
    # Running:

    E

    Error:
    SignInTest#test_signs_in:
    »Selenium::WebDriver::Error::SessionNotCreatedError: session not created: This version of ChromeDriver only supports Chrome version 128
    Current browser version is 131.0.6778.85 with binary path /opt/google/chrome/chrome
        test/system/sign_in_test.rb:5:in `block in <class:SignInTest>'

    31 runs, 0 assertions, 0 failures, 31 errors, 0 skips
- id: jobs-builds-terraform-fmt
  origin: recalled
  cause: code_error
  command: "terraform fmt -check -diff -recursive"
  log: |2
    »modules/network/main.tf
    --- old/modules/network/main.tf
    +++ new/modules/network/main.tf
    @@ -12,7 +12,7 @@
     resource "aws_subnet" "private" {
    -  vpc_id = aws_vpc.this.id
    +  vpc_id     = aws_vpc.this.id
       cidr_block = each.value
     }
- id: jobs-builds-terraform-validate
  origin: recalled
  cause: code_error
  command: "terraform init -backend=false && terraform validate"
  log: |2
    - Installed hashicorp/aws v5.72.1 (signed by HashiCorp)
    Terraform has been successfully initialized!
    ╷
    »│ Error: Reference to undeclared input variable
    │
    »│   on main.tf line {{n}}, in resource "aws_s3_bucket" "logs":
    │   {{n}}:   bucket = var.log_bucket
    │
    │ An input variable with the name "log_bucket" has not been declared.
    ╵
- id: jobs-builds-terraform-provider-timeout
  origin: recalled
  cause: network
  command: "terraform init -backend=false && terraform validate"
  log: |2
    Initializing provider plugins...
    - Finding hashicorp/random versions matching ">= 3.0.0"...
    - Installing hashicorp/random v3.6.3...
    ╷
    │ Error: Failed to install provider
    │
    │ Error while installing hashicorp/random v3.6.3: Get
    »│ "https://releases.example.org/terraform-provider-random_3.6.3_linux_amd64.zip": net/http: TLS handshake timeout
    ╵
  retry: true
- id: jobs-builds-helm-lint-nil
  origin: recalled
  cause: code_error
  command: "helm lint charts/*"
  log: |2
    ==> Linting charts/agent
    [INFO] Chart.yaml: icon is recommended

    ==> Linting charts/gateway
    [INFO] Chart.yaml: icon is recommended
    »[ERROR] templates/: template: gateway/templates/service.yaml:{{n}}:18: executing "gateway/templates/service.yaml" at <.Values.metrics.port>: nil pointer evaluating interface {}.port

    Error: 2 chart(s) linted, 1 chart(s) failed
- id: jobs-builds-helm-ct-dependency
  origin: recalled
  cause: package_not_found
  command: "ct lint --all"
  log: |2
    Linting charts...
    "stable" has been added to your repositories
    Hang tight while we grab the latest from your chart repositories...
    ...Successfully got an update from the "stable" chart repository
    Update Complete. ⎈Happy Helming!⎈
    Saving 1 charts
    Downloading cache from repo https://charts.example.org
    »Error: could not download https://charts.example.org/cache-{{ver}}.tgz: failed to fetch https://charts.example.org/cache-{{ver}}.tgz : 404 Not Found
    Error: failed linting charts: failed processing charts
- id: jobs-builds-ansible-lint
  origin: recalled
  cause: code_error
  command: "ansible-lint"
  log: |2
    WARNING  Listing 2 violation(s) that are fatal
    »risky-file-permissions: File permissions unset or incorrect.
    »roles/proxy/tasks/main.yml:{{n}} Task/Handler: Write the site config

    fqcn[action-core]: Use FQCN for builtin module actions (service).
    roles/proxy/handlers/main.yml:2 Use `ansible.builtin.service` or `ansible.legacy.service` instead.

    Read documentation for instructions on how to ignore specific rule violations.

    Failed: 2 failure(s), 0 warning(s) on 88 files. Last profile that met the validation criteria was 'moderate'. Rating: 2/5 star
- id: jobs-builds-lit-filecheck
  origin: recalled
  cause: code_error
  command: "ninja -C build check-llvm"
  log: |2
    -- Testing: 5120 tests, 16 workers --
    »FAIL: LLVM :: Transforms/Fold/select-zext.ll (3118 of 5120)
    ******************** TEST 'LLVM :: Transforms/Fold/select-zext.ll' FAILED ********************
    Exit Code: 1

    Command Output (stderr):
    --
    »{{ws}}/llvm/test/Transforms/Fold/select-zext.ll:{{n}}:15: error: CHECK-NEXT: expected string not found in input
    ; CHECK-NEXT: ret i32 [[R]]
                  ^
    <stdin>:12:22: note: scanning from here
    ********************
      Unsupported      :  212 (4.14%)
      Passed           : 4907 (95.84%)
      Failed           :    1 (0.02%)
    ninja: build stopped: subcommand failed.
- id: jobs-builds-lit-assertion
  origin: recalled
  cause: code_error
  command: "ninja check-clang"
  log: |2
    llvm-lit: {{ws}}/llvm/utils/lit/lit/llvm/config.py:506: note: Did not find clang-repl in {{ws}}/build/bin
    »FAIL: Clang :: Sema/pack-index.cpp (911 of 2204)
    Exit Code: 134
    »clang: {{ws}}/clang/lib/Sema/SemaPack.cpp:{{n}}: void expandPack(clang::Expr *): Assertion `Index < Size && "index out of range"' failed.
    PLEASE submit a bug report to https://bugs.example.org/ and include the crash backtrace.
    Stack dump:
     #0 0x000055d1c2a4 llvm::sys::PrintStackTrace(llvm::raw_ostream&, int)
    ********************
    Failed Tests (1):
      Clang :: Sema/pack-index.cpp
    FAILED: tools/clang/test/CMakeFiles/check-clang
- id: jobs-builds-pg-regress
  origin: recalled
  cause: code_error
  command: "make installcheck"
  log: |2
    # using postmaster on Unix socket, default port
    ok 1         - setup                                      88 ms
    ok 2         - index_scan                                412 ms
    »not ok 3     - privileges                                120 ms
    ok 4         - vacuum                                    904 ms
    1..4
    # 1 of 4 tests failed.
    # The differences that caused some tests to fail can be viewed in the file "{{ws}}/regression.diffs".
    make: *** [/usr/lib/postgresql/16/lib/pgxs/src/makefiles/pgxs.mk:436: installcheck] Error 1
- id: jobs-builds-pg-regress-diff
  origin: recalled
  cause: code_error
  command: "make check || (cat regression.diffs; exit 1)"
  log: |2
    test chunks                       ... ok          311 ms
    »test roles                        ... FAILED       92 ms
    ======================
     1 of 38 tests failed.
    ======================
    diff -U3 {{ws}}/expected/roles.out {{ws}}/results/roles.out
     SET ROLE reader;
     SELECT drop_chunks('metrics');
    -ERROR:  permission denied for table metrics
    +ERROR:  must be owner of table metrics
     RESET ROLE;
- id: jobs-builds-pg-regress-no-server
  origin: recalled
  cause: service_not_ready
  command: "make installcheck"
  log: |2
    echo "+++ regress install-check in  +++" && pg_regress --inputdir=test --dbname=contrib_regression setup search
    +++ regress install-check in  +++
    (using postmaster on Unix socket, default port)
    ============== dropping database "contrib_regression" ==============
    »psql: error: connection to server on socket "/var/run/postgresql/.s.PGSQL.5432" failed: No such file or directory
    	Is the server running locally and accepting connections on that socket?
    command failed: "/usr/lib/postgresql/15/bin/psql" -X -c "DROP DATABASE IF EXISTS \"contrib_regression\"" "postgres"
    make: *** [pgxs.mk:433: installcheck] Error 2
  fix: ["sudo service postgresql start", "wait localhost:5432"]
- id: jobs-builds-kbuild-implicit
  origin: recalled
  cause: code_error
  command: "make -j8"
  log: |2
      CC      fs/notify/group.o
      CC [M]  drivers/net/acme/acme_main.o
    drivers/net/acme/acme_main.c: In function ‘acme_probe’:
    »drivers/net/acme/acme_main.c:{{n}}:15: error: implicit declaration of function ‘acme_reset_phy’ [-Werror=implicit-function-declaration]
    cc1: some warnings being treated as errors
    make[4]: *** [scripts/Makefile.build:229: drivers/net/acme/acme_main.o] Error 1
    make[3]: *** [scripts/Makefile.build:478: drivers/net/acme] Error 2
    make[3]: *** Waiting for unfinished jobs....
      AR      fs/built-in.a
    make: *** [Makefile:224: __sub-make] Error 2
- id: jobs-builds-kbuild-modpost
  origin: recalled
  cause: code_error
  command: "make -j16 modules"
  log: |2
      LD [M]  sound/soc/acme/snd-acme.o
      AR      built-in.a
      LD      vmlinux.o
      MODPOST Module.symvers
    WARNING: modpost: missing MODULE_DESCRIPTION() in lib/test_ring.o
    »ERROR: modpost: "acme_clk_get" [sound/soc/acme/snd-acme.ko] undefined!
    make[2]: *** [scripts/Makefile.modpost:145: Module.symvers] Error 1
    make: *** [Makefile:224: __sub-make] Error 2
- id: jobs-builds-kbuild-tool-absent
  origin: recalled
  cause: missing_command
  command: "make defconfig all"
  log: |2
      HOSTCC  scripts/mod/modpost.o
      HOSTLD  scripts/mod/modpost
      CC      kernel/bounds.s
    »/bin/sh: 1: bc: not found
    make[2]: *** [Kbuild:24: include/generated/timeconst.h] Error 127
    make[2]: *** Waiting for unfinished jobs....
    make[1]: *** [{{ws}}/Makefile:1199: prepare0] Error 2
    make: *** [Makefile:224: __sub-make] Error 2
  fix: ["sudo apt-get install -y bc"]
- id: jobs-builds-kbuild-libelf
  origin: recalled
  cause: missing_system_library
  command: "make -j8"
  log: |2
      HOSTCC  scripts/kallsyms
      DESCEND objtool
      CC      {{ws}}/tools/objtool/arch/x86/special.o
    In file included from {{ws}}/tools/objtool/include/objtool/objtool.h:13:
    »{{ws}}/tools/objtool/include/objtool/elf.h:10:10: fatal error: gelf.h: No such file or directory
    compilation terminated.
    make[2]: *** [Makefile:73: objtool] Error 2
    make: *** [Makefile:224: __sub-make] Error 2
  fix: ["sudo apt-get install -y libelf-dev"]
- id: jobs-builds-ctest-asan
  origin: recalled
  cause: code_error
  command: "ctest --output-on-failure"
  log: |2
     88/90 Test #88: codec_roundtrip ..................   Passed    0.41 sec
    » 89/90 Test #89: codec_truncated ..................***Failed    0.22 sec
    »==4120==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602000000114 at pc 0x55d1c2a4 bp 0x7ffd1c20 sp 0x7ffd1c18
    READ of size 4 at 0x602000000114 thread T0
        #0 0x55d1c2a4 in read_header {{ws}}/src/codec.c:{{n}}
    ==4120==ABORTING

    99% tests passed, 1 tests failed out of 90
    Errors while running CTest
- id: jobs-builds-dotnet-blame-hang
  origin: recalled
  cause: code_error
  command: "dotnet test --blame-hang-timeout 5m"
  log: |2
    A total of 1 test files matched the specified pattern.
    »The active test run was aborted. Reason: Test host process crashed
    Data collector 'Blame' message: The specified inactivity time of 5 minutes has elapsed. Collecting hang dumps from testhost and its child processes.

    Passed!  - Failed:     0, Passed:   311, Skipped:     2, Total:   313, Duration: 41 s - Bus.Tests.dll (net8.0)
    Test Run Aborted.
    The test running when the crash occurred:
    »Bus.Tests.ChannelTests.DisposeWhileReading

    This test may, or may not be the source of the crash.
- id: jobs-builds-karma-spy
  origin: recalled
  cause: code_error
  command: "yarn karma start --single-run"
  log: |2
    WARN: 'Failed to load tile: NetworkError'
    »Firefox 128.0 (Ubuntu 0.0.0) TileLayer fires an error when the request times out FAILED
    »	Expected spy onError to have been called once. It was called 0 times.
    	<Jasmine>
    	@test/layer/tile.spec.js:{{n}}:27
    Firefox 128.0 (Ubuntu 0.0.0): Executed 1402 of 1410 (1 FAILED) (skipped 8) (22.1 secs / 20.4 secs)
    TOTAL: 1 FAILED, 1401 SUCCESS
    error Command failed with exit code 1.
- id: jobs-builds-next-own-module
  origin: recalled
  cause: code_error
  command: "yarn build"
  log: |2
       ▲ Next.js 14.2.15
       Creating an optimized production build ...
    Failed to compile.

    »./src/app/settings/page.tsx
    »Module not found: Can't resolve './sections/DangerZone'

    https://nextjs.org/docs/messages/module-not-found

    > Build failed because of webpack errors
- id: jobs-builds-swift-fatal-unwrap
  origin: recalled
  cause: code_error
  command: "swift test"
  log: |2
    Test Case 'QueryTests.testEmptyKey' passed (0.001 seconds)
    Test Case 'QueryTests.testNestedArray' started at 2025-05-02 14:10:02.411
    »Routing/QueryDecoder.swift:{{n}}: Fatal error: Unexpectedly found nil while unwrapping an Optional value

    *** Signal 4: Backtracing from 0x7f21c40a11b2... done ***
    *** Program crashed: Illegal instruction at 0x00007f21c40a11b2 ***
    Thread 0 "RoutingPackageTe" crashed:
    error: Exited with unexpected signal code 4
- id: jobs-builds-gradle-errorprone
  origin: recalled
  cause: code_error
  command: "./gradlew classes"
  log: |2
    > Task :trace:compileJava
    »{{ws}}/trace/src/main/java/org/example/trace/Span.java:{{n}}: error: [NullAway] dereferenced expression parent is @Nullable
        return parent.traceId();
                     ^
    1 error

    > Task :trace:compileJava FAILED
    BUILD FAILED in 1m 22s
    140 actionable tasks: 61 executed, 79 from cache
- id: jobs-builds-surefire-context-bean
  origin: recalled
  cause: code_error
  command: "./mvnw -B verify"
  log: |2
    [INFO] Running org.example.web.ReportControllerTest
    »[ERROR] org.example.web.ReportControllerTest.rendersCsv -- Time elapsed: 0.002 s <<< ERROR!
    java.lang.IllegalStateException: Failed to load ApplicationContext
    	at org.springframework.test.context.cache.DefaultCacheAwareContextLoaderDelegate.loadContext(DefaultCacheAwareContextLoaderDelegate.java:180)
    »Caused by: org.springframework.beans.factory.NoSuchBeanDefinitionException: No qualifying bean of type 'org.example.report.CsvWriter' available: expected at least 1 bean which qualifies as autowire candidate. Dependency annotations: {}
    	... 88 more
    [ERROR] Tests run: 320, Failures: 0, Errors: 1, Skipped: 0
    [INFO] BUILD FAILURE
- id: jobs-builds-sbt-mima
  origin: recalled
  cause: code_error
  command: "sbt mimaReportBinaryIssues"
  log: |2
    [info] compiling 48 Scala sources to {{ws}}/core/target/scala-2.13/classes ...
    [info] done compiling
    [info] laws: mimaPreviousArtifacts is empty, not analyzing binary compatibility.
    »[error] core: Failed binary compatibility check against org.example:core_2.13:{{ver}}! Found 1 potential problems
    »[error]  * method retry(Int)org.example.Policy in class org.example.Policy does not have a correspondent in current version
    [error]    filter with: ProblemFilters.exclude[DirectMissingMethodProblem]("org.example.Policy.retry")
    [error] (core / mimaReportBinaryIssues) Failed binary compatibility check
    [error] Total time: 52 s
- id: jobs-builds-bazel-visibility
  origin: recalled
  cause: code_error
  command: "bazel build //..."
  log: |2
    Loading: 412 packages loaded
    Analyzing: 2204 targets (412 packages loaded, 8120 targets configured)
    »ERROR: {{ws}}/tools/dump/BUILD:{{n}}:10: in cc_binary rule //tools/dump:dump: Visibility error:
    »target '//storage/internal:page' is not visible from
    target '//tools/dump:dump'
    ERROR: Analysis of target '//tools/dump:dump' failed; build aborted: Analysis failed
    INFO: Elapsed time: 31.204s, Critical Path: 0.04s
    ERROR: Build did NOT complete successfully
- id: jobs-builds-dotnet-analyzer
  origin: recalled
  cause: code_error
  command: "dotnet build -warnaserror"
  log: |2
      All projects are up-to-date for restore.
      Queue.Core -> {{ws}}/artifacts/bin/Queue.Core/debug/Queue.Core.dll
    »{{ws}}/src/Queue.Http/Poller.cs({{n}},23): error CA2016: Forward the 'token' parameter to the 'SendAsync' method or pass in 'CancellationToken.None' explicitly to indicate intentionally not propagating the token [{{ws}}/src/Queue.Http/Queue.Http.csproj]

    Build FAILED.
        0 Warning(s)
        1 Error(s)

    Time Elapsed 00:01:04.51
- id: jobs-builds-xcodebuild-async-wait
  origin: recalled
  cause: code_error
  command: "xcodebuild test -scheme Fetch | xcbeautify"
  log: |2
    Test Suite 'UploadTests' started at 2025-01-21 16:02:11.204.
        ✔ testUploadsData (0.204 seconds)
    »    ✖ testCancelReportsError, Asynchronous wait failed: Exceeded timeout of 5 seconds, with unfulfilled expectations: "request should fail".
        ✔ testUploadsStream (0.311 seconds)
    Executed 702 tests, with 1 failure (0 unexpected) in 88.120 (88.904) seconds
    Failing tests:
    »	UploadTests.testCancelReportsError()

    ** TEST FAILED **
- id: jobs-builds-dart-format
  origin: recalled
  cause: code_error
  command: "melos run format"
  log: |2
    melos run format
      └> dart format --output=none --set-exit-if-changed .
         └> RUNNING

    »Changed packages/storage/lib/src/box.dart
    Formatted 412 files (1 changed) in 2.10 seconds.

    melos run format
         └> FAILED
    ScriptException: The script format failed to execute.
- id: jobs-builds-mix-dialyzer
  origin: recalled
  cause: code_error
  command: "mix dialyzer"
  log: |2
    Finding suitable PLTs
    PLT is up to date!
    Starting Dialyzer
    Total errors: 3, Skipped: 2, Unnecessary Skips: 0
    done in 0m41.2s
    »lib/relay/client.ex:{{n}}:7:pattern_match
    »The pattern can never match the type.

    Pattern:
    {:error, :timeout}
    done (warnings were emitted)
    Halting VM with exit status 2
- id: jobs-builds-ginkgo-match-error
  origin: recalled
  cause: code_error
  command: "ginkgo ./pkg/..."
  log: |2
    [1741190412] Registry Suite - 61/61 specs ••••••••••••••••••
    • [FAILED] [0.012 seconds]
    »Pull when the manifest is unknown [It] returns a not found error
    {{ws}}/pkg/registry/pull_test.go:{{n}}

    »  [FAILED] Expected an error to have occurred.  Got:
          <nil>: nil
    ------------------------------
    FAIL! -- 60 Passed | 1 Failed | 0 Pending | 0 Skipped
    Test Suite Failed
- id: jobs-builds-cypress-app-exception
  origin: recalled
  cause: code_error
  command: "npx cypress run"
  log: |2
      Dashboard
        ✓ shows the empty state (911ms)
        1) opens a widget

      1) Dashboard
    »       opens a widget:
         TypeError: The following error originated from your application code, not from Cypress.

    »  > Cannot read properties of undefined (reading 'series')

    When Cypress detects uncaught errors originating from your application it will automatically fail the current test.
      (Run Finished)
- id: jobs-builds-angular-budget
  origin: recalled
  cause: code_error
  command: "npx ng build --configuration production"
  log: |2
    ✔ Browser application bundle generation complete.
    ✔ Copying assets complete.
    Initial chunk files | Names     | Raw size | Estimated transfer size
    main.{{hash}}.js | main      |  2.04 MB |               412.10 kB
    styles.91be02c4.css | styles    | 88.20 kB |                 9.11 kB

    Warning: bundle initial exceeded maximum budget. Budget 1.00 MB was not met by 1.13 MB with a total of 2.13 MB.

    »Error: bundle initial exceeded maximum budget. Budget 2.00 MB was not met by 130.20 kB with a total of 2.13 MB.
- id: jobs-builds-rails-webmock
  origin: recalled
  cause: code_error
  command: "bundle exec rspec"
  log: |2
    Randomized with seed 20411
    .........F..........

    Failures:

    »  1) FetchLinkCard ignores unreachable hosts
    »     WebMock::NetConnectNotAllowedError:
           Real HTTP connections are disabled. Unregistered request: GET https://example.org/oembed with headers {'Accept'=>'*/*'}
         # ./app/services/fetch_link_card.rb:{{n}}:in `call'

    4120 examples, 1 failure, 3 pending
