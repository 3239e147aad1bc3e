version: 1
families:
- id: jobs-native-cargo-assert-eq
  origin: captured
  cause: code_error
  command: cargo test
  log: |2
       Compiling feed v0.10.6 ({{ws}})
    warning: unused variable: `error`
     --> src/bucket.rs:4:25
      |
    4 | pub fn on_error() { let error = 1; }
      |                         ^^^^^ help: if this is intentional, prefix it with an underscore: `_error`
      |
      = note: `#[warn(unused_variables)]` (part of `#[warn(unused)]`) on by default

    warning: function `legacy_planner` is never used
     --> src/bucket.rs:3:4
      |
    3 | fn legacy_planner() {}
      |    ^^^^^^^^^^^^^^
      |
      = note: `#[warn(dead_code)]` (part of `#[warn(unused)]`) on by default

    warning: unused `Result` that must be used
     --> src/bucket.rs:2:17
      |
    2 | pub fn warm() { may_fail(); }
      |                 ^^^^^^^^^^
      |
      = note: this `Result` may be an `Err` variant, which should be handled
      = note: `#[warn(unused_must_use)]` (part of `#[warn(unused)]`) on by default
    help: use `let _ = ...` to ignore the resulting value
      |
    2 | pub fn warm() { let _ = may_fail(); }
      |                 +++++++

    warning: `feed` (lib) generated 3 warnings (run `cargo fix --lib -p feed` to apply 1 suggestion)
    warning: `feed` (lib test) generated 3 warnings (3 duplicates)
        Finished `test` profile [unoptimized + debuginfo] target(s) in 2.63s
         Running unittests src/lib.rs (target/debug/deps/feed-f0127d819cdc09be)

    running 12 tests
    test bucket::tests::apply_error_is_wrapped ... ok
    test bucket::tests::encode_with_defaults ... ok
    test bucket::tests::expand_duplicate_keys ... ok
    »test bucket::tests::expand_large_batch ... FAILED
    test bucket::tests::load_negative_offset ... ok
    test bucket::tests::merge_large_batch ... ok
    test bucket::tests::merge_negative_offset ... ok
    test bucket::tests::render_in_order ... ok
    test bucket::tests::resolve_negative_offset ... ok
    test bucket::tests::rotate_missing_file ... ok
    test bucket::tests::split_permission_denied ... ok
    test bucket::tests::trim_missing_file ... ok

    failures:

    ---- bucket::tests::expand_large_batch stdout ----

    »thread 'bucket::tests::expand_large_batch' (24300) panicked at src/bucket.rs:59:9:
    »assertion `left == right` failed
      left: 52
     right: 792
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace


    failures:
        bucket::tests::expand_large_batch

    test result: FAILED. 11 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.03s

    error: test failed, to rerun pass `--lib`
- id: jobs-native-cargo-backtrace
  origin: captured
  cause: code_error
  command: RUST_BACKTRACE=1 cargo test --lib
  log: |2
       Compiling replica v0.14.6 ({{ws}})
    warning: unused variable: `error`
     --> src/channel.rs:1:25
      |
    1 | pub fn on_error() { let error = 1; }
      |                         ^^^^^ help: if this is intentional, prefix it with an underscore: `_error`
      |
      = note: `#[warn(unused_variables)]` (part of `#[warn(unused)]`) on by default

    warning: variable does not need to be mutable
     --> src/channel.rs:2:28
      |
    2 | pub fn width() -> u8 { let mut w = 3; w }
      |                            ----^
      |                            |
      |                            help: remove this `mut`
      |
      = note: `#[warn(unused_mut)]` (part of `#[warn(unused)]`) on by default

    warning: `replica` (lib test) generated 2 warnings (run `cargo fix --lib -p replica --tests` to apply 2 suggestions)
        Finished `test` profile [unoptimized + debuginfo] target(s) in 0.70s
         Running unittests src/lib.rs (target/debug/deps/replica-87f392b764eadf7a)

    running 6 tests
    test channel::tests::apply_negative_offset ... ok
    test channel::tests::dispatch_large_batch ... ok
    test channel::tests::dispatch_zero_length ... ok
    test channel::tests::flush_zero_length ... ok
    test channel::tests::publish_large_batch ... ok
    »test channel::tests::rotate_nested_values ... FAILED

    failures:

    ---- channel::tests::rotate_nested_values stdout ----

    »thread 'channel::tests::rotate_nested_values' (24628) panicked at src/channel.rs:6:31:
    »index out of bounds: the len is 2 but the index is 15
    stack backtrace:
       0: __rustc::rust_begin_unwind
                 at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/std/src/panicking.rs:689:5
       1: core::panicking::panic_fmt
                 at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:80:14
       2: core::panicking::panic_bounds_check
                 at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/panicking.rs:271:5
       3: replica::channel::pick
                 at ./src/channel.rs:6:31
       4: replica::channel::tests::rotate_nested_values
                 at ./src/channel.rs:35:9
       5: replica::channel::tests::rotate_nested_values::{{closure}}
                 at ./src/channel.rs:34:30
       6: core::ops::function::FnOnce::call_once
                 at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ops/function.rs:250:5
       7: <fn() -> core::result::Result<(), alloc::string::String> as core::ops::function::FnOnce<()>>::call_once
                 at /rustc/59807616e1fa2540724bfbac14d7976d7e4a3860/library/core/src/ops/function.rs:250:5
    note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.


    failures:
        channel::tests::rotate_nested_values

    test result: FAILED. 5 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.32s

    error: test failed, to rerun pass `--lib`
- id: jobs-native-cargo-clippy-correctness
  origin: captured
  cause: code_error
  command: cargo clippy
  log: |2
        Checking ballot v0.4.1 ({{ws}})
    warning: variable does not need to be mutable
     --> src/digest.rs:1:28
      |
    1 | pub fn width() -> u8 { let mut w = 3; w }
      |                            ----^
      |                            |
      |                            help: remove this `mut`
      |
      = note: `#[warn(unused_mut)]` (part of `#[warn(unused)]`) on by default

    warning: returning the result of a `let` binding from a block
     --> src/digest.rs:1:39
      |
    1 | pub fn width() -> u8 { let mut w = 3; w }
      |                        -------------- ^
      |                        |
      |                        unnecessary `let` binding
      |
      = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.95.0/index.html#let_and_return
      = note: `#[warn(clippy::let_and_return)]` on by default
    help: return the expression directly
      |
    1 - pub fn width() -> u8 { let mut w = 3; w }
    1 + pub fn width() -> u8 {  3 }
      |

    »error: equal expressions as operands to `==`
    » --> src/digest.rs:6:5
      |
    6 |     feed == feed
      |     ^^^^^^^^^^^^
      |
      = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.95.0/index.html#eq_op
      = note: `#[deny(clippy::eq_op)]` on by default

    warning: `ballot` (lib) generated 2 warnings
    error: could not compile `ballot` (lib) due to 1 previous error; 2 warnings emitted
- id: jobs-native-cargo-clippy-deny
  origin: captured
  cause: code_error
  command: cargo clippy --all-targets -- -D warnings
  log: |2
        Checking journal v0.16.4 ({{ws}})
    »error: unneeded `return` statement
    » --> src/token.rs:8:5
      |
    8 |     return v[0];
      |     ^^^^^^^^^^^
      |
      = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.95.0/index.html#needless_return
      = note: `-D clippy::needless-return` implied by `-D warnings`
      = help: to override `-D warnings` add `#[allow(clippy::needless_return)]`
    help: remove `return`
      |
    8 -     return v[0];
    8 +     v[0]
      |

    error: writing `&Vec` instead of `&[_]` involves a new object where a slice will do
     --> src/token.rs:4:17
      |
    4 | pub fn total(v: &Vec<u32>) -> u32 {
      |                 ^^^^^^^^^
      |
      = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.95.0/index.html#ptr_arg
      = note: `-D clippy::ptr-arg` implied by `-D warnings`
      = help: to override `-D warnings` add `#[allow(clippy::ptr_arg)]`
    help: change this to
      |
    4 - pub fn total(v: &Vec<u32>) -> u32 {
    4 + pub fn total(v: &[u32]) -> u32 {
      |

    error: length comparison to zero
     --> src/token.rs:5:8
      |
    5 |     if v.len() == 0 {
      |        ^^^^^^^^^^^^ help: using `is_empty` is clearer and more explicit: `v.is_empty()`
      |
      = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.95.0/index.html#len_zero
      = note: `-D clippy::len-zero` implied by `-D warnings`
      = help: to override `-D warnings` add `#[allow(clippy::len_zero)]`

    error: could not compile `journal` (lib) due to 3 previous errors
    warning: build failed, waiting for other jobs to finish...
    error: could not compile `journal` (lib test) due to 3 previous errors
- id: jobs-native-cargo-deny-warnings
  origin: captured
  cause: code_error
  command: RUSTFLAGS="-D warnings" cargo build
  log: |2
       Compiling profile v0.4.6 ({{ws}})
    »error: unused import: `std::collections::HashMap`
    » --> src/quota.rs:1:5
      |
    1 | use std::collections::HashMap;
      |     ^^^^^^^^^^^^^^^^^^^^^^^^^
      |
      = note: `-D unused-imports` implied by `-D warnings`
      = help: to override `-D warnings` add `#[allow(unused_imports)]`

    error: unused variable: `error`
     --> src/quota.rs:2:25
      |
    2 | pub fn on_error() { let error = 1; }
      |                         ^^^^^ help: if this is intentional, prefix it with an underscore: `_error`
      |
      = note: `-D unused-variables` implied by `-D warnings`
      = help: to override `-D warnings` add `#[allow(unused_variables)]`

    error: variable does not need to be mutable
     --> src/quota.rs:3:28
      |
    3 | pub fn width() -> u8 { let mut w = 3; w }
      |                            ----^
      |                            |
      |                            help: remove this `mut`
      |
      = note: `-D unused-mut` implied by `-D warnings`
      = help: to override `-D warnings` add `#[allow(unused_mut)]`

    error: could not compile `profile` (lib) due to 3 previous errors
- id: jobs-native-cargo-doctest
  origin: captured
  cause: code_error
  command: cargo test
  log: |2
       Compiling waypoint v0.1.3 ({{ws}})
    warning: variable does not need to be mutable
     --> src/beacon.rs:1:28
      |
    1 | pub fn width() -> u8 { let mut w = 3; w }
      |                            ----^
      |                            |
      |                            help: remove this `mut`
      |
      = note: `#[warn(unused_mut)]` (part of `#[warn(unused)]`) on by default

    warning: unused variable: `error`
     --> src/beacon.rs:4:25
      |
    4 | pub fn on_error() { let error = 1; }
      |                         ^^^^^ help: if this is intentional, prefix it with an underscore: `_error`
      |
      = note: `#[warn(unused_variables)]` (part of `#[warn(unused)]`) on by default

    warning: unused `Result` that must be used
     --> src/beacon.rs:3:17
      |
    3 | pub fn warm() { may_fail(); }
      |                 ^^^^^^^^^^
      |
      = note: this `Result` may be an `Err` variant, which should be handled
      = note: `#[warn(unused_must_use)]` (part of `#[warn(unused)]`) on by default
    help: use `let _ = ...` to ignore the resulting value
      |
    3 | pub fn warm() { let _ = may_fail(); }
      |                 +++++++

    warning: `waypoint` (lib) generated 3 warnings (run `cargo fix --lib -p waypoint` to apply 2 suggestions)
    warning: `waypoint` (lib test) generated 3 warnings (3 duplicates)
        Finished `test` profile [unoptimized + debuginfo] target(s) in 1.51s
         Running unittests src/lib.rs (target/debug/deps/waypoint-6abf6205b9af8119)

    running 7 tests
    test beacon::tests::expand_returns_error ... ok
    test beacon::tests::merge_error_is_wrapped ... ok
    test beacon::tests::publish_keeps_comments ... ok
    test beacon::tests::scan_after_timeout ... ok
    test beacon::tests::trim_after_timeout ... ok
    test beacon::tests::trim_negative_offset ... ok
    test beacon::tests::compact_with_defaults ... ok

    test result: ok. 7 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s

       Doc-tests waypoint

    running 1 test
    »test src/beacon.rs - beacon::half (line 8) ... FAILED

    failures:

    ---- src/beacon.rs - beacon::half (line 8) stdout ----
    Test executable failed (exit status: 101).

    stderr:

    »thread 'main' (26322) panicked at src/beacon.rs:5:1:
    »assertion `left == right` failed
      left: 375
     right: 1
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace



    failures:
        src/beacon.rs - beacon::half (line 8)

    test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.90s

    error: doctest failed, to rerun pass `--doc`
- id: jobs-native-cargo-env
  origin: captured
  cause: missing_env
  command: cargo test
  log: |2
       Compiling snapshot v0.19.4 ({{ws}})
    warning: unused import: `std::collections::HashMap`
     --> src/parser.rs:1:5
      |
    1 | use std::collections::HashMap;
      |     ^^^^^^^^^^^^^^^^^^^^^^^^^
      |
      = note: `#[warn(unused_imports)]` (part of `#[warn(unused)]`) on by default

    warning: function `legacy_grid` is never used
     --> src/parser.rs:2:4
      |
    2 | fn legacy_grid() {}
      |    ^^^^^^^^^^^
      |
      = note: `#[warn(dead_code)]` (part of `#[warn(unused)]`) on by default

    warning: `snapshot` (lib) generated 2 warnings (2 duplicates)
    warning: `snapshot` (lib test) generated 2 warnings (run `cargo fix --lib -p snapshot --tests` to apply 1 suggestion)
        Finished `test` profile [unoptimized + debuginfo] target(s) in 0.71s
         Running unittests src/lib.rs (target/debug/deps/snapshot-f5f1ad005478b031)

    running 8 tests
    test parser::tests::decode_round_trip ... ok
    test parser::tests::dispatch_unicode_names ... ok
    test parser::tests::flush_after_timeout ... FAILED
    test parser::tests::index_connection_refused_is_retried ... ok
    test parser::tests::resolve_fails_on_bad_header ... ok
    test parser::tests::resolve_twice ... ok
    test parser::tests::scan_unicode_names ... ok
    test parser::tests::split_without_locale ... ok

    failures:

    ---- parser::tests::flush_after_timeout stdout ----

    thread 'parser::tests::flush_after_timeout' (28890) panicked at src/parser.rs:34:40:
    »PARSER_BUCKET must be set: NotPresent
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace


    failures:
        parser::tests::flush_after_timeout

    test result: FAILED. 7 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.02s

    error: test failed, to rerun pass `--lib`
- id: jobs-native-cargo-fmt
  origin: captured
  cause: code_error
  command: cargo fmt --all -- --check
  log: |
    »Diff in {{ws}}/src/token.rs:2:
     pub fn split(n: u32) -> u32 {
         n + 56
     }
    -pub struct Forecast{id:u32,name:String}
    +pub struct Forecast {
    +    id: u32,
    +    name: String,
    +}
     #[cfg(test)]
     mod tests {
         use super::*;
- id: jobs-native-cargo-integration
  origin: captured
  cause: code_error
  command: cargo test --no-fail-fast
  log: |2
       Compiling sprite v0.4.2 ({{ws}})
    warning: unused import: `std::collections::HashMap`
     --> src/badge.rs:1:5
      |
    1 | use std::collections::HashMap;
      |     ^^^^^^^^^^^^^^^^^^^^^^^^^
      |
      = note: `#[warn(unused_imports)]` (part of `#[warn(unused)]`) on by default

    warning: variable does not need to be mutable
     --> src/badge.rs:2:28
      |
    2 | pub fn width() -> u8 { let mut w = 3; w }
      |                            ----^
      |                            |
      |                            help: remove this `mut`
      |
      = note: `#[warn(unused_mut)]` (part of `#[warn(unused)]`) on by default

    warning: unused variable: `error`
     --> src/badge.rs:3:25
      |
    3 | pub fn on_error() { let error = 1; }
      |                         ^^^^^ help: if this is intentional, prefix it with an underscore: `_error`
      |
      = note: `#[warn(unused_variables)]` (part of `#[warn(unused)]`) on by default

    warning: `sprite` (lib) generated 3 warnings (run `cargo fix --lib -p sprite` to apply 3 suggestions)
    warning: `sprite` (lib test) generated 3 warnings (3 duplicates)
        Finished `test` profile [unoptimized + debuginfo] target(s) in 1.31s
         Running unittests src/lib.rs (target/debug/deps/sprite-cabc10e719b50ef2)

    running 16 tests
    test badge::tests::apply_connection_refused_is_retried ... ok
    test badge::tests::decode_returns_error ... ok
    test badge::tests::dispatch_after_timeout ... ok
    test badge::tests::dispatch_zero_length ... ok
    test badge::tests::expand_at_boundary ... ok
    test badge::tests::expand_permission_denied ... ok
    test badge::tests::index_duplicate_keys ... ok
    test badge::tests::index_twice ... ok
    test badge::tests::publish_nested_values ... ok
    test badge::tests::publish_without_locale ... ok
    test badge::tests::render_returns_error ... ok
    test badge::tests::resolve_unicode_names ... ok
    test badge::tests::scan_without_locale ... ok
    test badge::tests::split_connection_refused_is_retried ... ok
    test badge::tests::trim_at_boundary ... ok
    test badge::tests::trim_permission_denied ... ok

    test result: ok. 16 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s

         Running tests/frame.rs (target/debug/deps/frame-4eb55eec4e412fc4)

    running 2 tests
    »test apply_after_timeout ... FAILED
    test resolve_failure_is_logged ... ok

    failures:

    ---- apply_after_timeout stdout ----

    »thread 'apply_after_timeout' (25580) panicked at tests/frame.rs:5:5:
    »assertion `left == right` failed: wrong order
      left: ["badge"]
     right: ["badge", "frame"]
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace


    failures:
        apply_after_timeout

    test result: FAILED. 1 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s

    error: test failed, to rerun pass `--test frame`
       Doc-tests sprite

    running 0 tests

    test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s

    error: 1 target failed:
        `--test frame`
- id: jobs-native-cargo-link-lib
  origin: captured
  cause: missing_system_library
  command: cargo test --lib
  log: |2
       Compiling parser v0.16.0 ({{ws}})
    warning: unused import: `std::collections::HashMap`
     --> src/glyph.rs:4:5
      |
    4 | use std::collections::HashMap;
      |     ^^^^^^^^^^^^^^^^^^^^^^^^^
      |
      = note: `#[warn(unused_imports)]` (part of `#[warn(unused)]`) on by default

    warning: variable does not need to be mutable
     --> src/glyph.rs:1:28
      |
    1 | pub fn width() -> u8 { let mut w = 3; w }
      |                            ----^
      |                            |
      |                            help: remove this `mut`
      |
      = note: `#[warn(unused_mut)]` (part of `#[warn(unused)]`) on by default

    warning: unused `Result` that must be used
     --> src/glyph.rs:3:17
      |
    3 | pub fn warm() { may_fail(); }
      |                 ^^^^^^^^^^
      |
      = note: this `Result` may be an `Err` variant, which should be handled
      = note: `#[warn(unused_must_use)]` (part of `#[warn(unused)]`) on by default
    help: use `let _ = ...` to ignore the resulting value
      |
    3 | pub fn warm() { let _ = may_fail(); }
      |                 +++++++

    error: linking with `cc` failed: exit status: 1
      |
      = note:  "cc" "-m64" "{{ws}}/target/debug/deps/rustcXGnGtr/symbols.o" "<24 object files omitted>" "-Wl,--as-needed" "-Wl,-Bdynamic" "-lasound" "-Wl,-Bstatic" "<sysroot>/lib/rustlib/x86_64-unknown-linux-gnu/lib/{libtest-*,libgetopts-*,librustc_std_workspace_std-*,libstd-*,libpanic_unwind-*,libobject-*,libmemchr-*,libaddr2line-*,libgimli-*,libcfg_if-*,librustc_demangle-*,libstd_detect-*,libhashbrown-*,librustc_std_workspace_alloc-*,libminiz_oxide-*,libadler2-*,libunwind-*,liblibc-*,librustc_std_workspace_core-*,liballoc-*,libcore-*,libcompiler_builtins-*}.rlib" "-Wl,-Bdynamic" "-lgcc_s" "-lutil" "-lrt" "-lpthread" "-lm" "-ldl" "-lc" "-L" "{{ws}}/target/debug/deps/rustcXGnGtr/raw-dylibs" "-B<sysroot>/lib/rustlib/x86_64-unknown-linux-gnu/bin/gcc-ld" "-fuse-ld=lld" "-Wl,--eh-frame-hdr" "-Wl,-z,noexecstack" "-L" "<sysroot>/lib/rustlib/x86_64-unknown-linux-gnu/lib" "-o" "{{ws}}/target/debug/deps/parser-c508aae387c666d1" "-Wl,--gc-sections" "-pie" "-Wl,-z,relro,-z,now" "-nodefaultlibs"
      = note: some arguments are omitted. use `--verbose` to show all linker arguments
    »  = note: rust-lld: error: unable to find library -lasound
              collect2: error: ld returned 1 exit status
              

    warning: `parser` (lib test) generated 3 warnings
    error: could not compile `parser` (lib test) due to 1 previous error; 3 warnings emitted
  fix:
  - sudo apt-get install -y libasound2-dev
- id: jobs-native-cargo-mismatch
  origin: captured
  cause: code_error
  command: cargo build
  log: |2
       Compiling roster v0.3.1 ({{ws}})
    »error[E0308]: mismatched types
    » --> src/ballot.rs:8:5
      |
    7 | pub fn label(id: u32) -> String {
      |                          ------ expected `String` because of return type
    8 |     expand(id)
      |     ^^^^^^^^^^ expected `String`, found `u32`
      |
    help: try using a conversion method
      |
    8 |     expand(id).to_string()
      |               ++++++++++++

    warning: variable does not need to be mutable
     --> src/ballot.rs:3:28
      |
    3 | pub fn width() -> u8 { let mut w = 3; w }
      |                            ----^
      |                            |
      |                            help: remove this `mut`
      |
      = note: `#[warn(unused_mut)]` (part of `#[warn(unused)]`) on by default

    For more information about this error, try `rustc --explain E0308`.
    warning: `roster` (lib) generated 1 warning
    error: could not compile `roster` (lib) due to 1 previous error; 1 warning emitted
- id: jobs-native-cargo-moved
  origin: captured
  cause: code_error
  command: cargo check --all-targets
  log: |2
        Checking bitmap v0.18.6 ({{ws}})
    warning: variable does not need to be mutable
     --> src/cursor.rs:1:28
      |
    1 | pub fn width() -> u8 { let mut w = 3; w }
      |                            ----^
      |                            |
      |                            help: remove this `mut`
      |
      = note: `#[warn(unused_mut)]` (part of `#[warn(unused)]`) on by default

    »error[E0382]: borrow of moved value: `dialect`
    » --> src/cursor.rs:8:5
      |
    6 | pub fn both(dialect: Vec<u8>) -> usize {
      |             ------- move occurs because `dialect` has type `Vec<u8>`, which does not implement the `Copy` trait
    7 |     drop(dialect);
      |          ------- value moved here
    8 |     dialect.len()
      |     ^^^^^^^ value borrowed here after move
      |
    help: consider cloning the value if the performance cost is acceptable
      |
    7 |     drop(dialect.clone());
      |                 ++++++++

    For more information about this error, try `rustc --explain E0382`.
    warning: `bitmap` (lib) generated 1 warning
    error: could not compile `bitmap` (lib) due to 1 previous error; 1 warning emitted
    warning: build failed, waiting for other jobs to finish...
    warning: `bitmap` (lib test) generated 1 warning (1 duplicate)
    error: could not compile `bitmap` (lib test) due to 1 previous error; 1 warning emitted
- id: jobs-native-cargo-msrv
  origin: captured
  cause: runtime_version
  command: cargo build
  log: |
    error: rustc 1.95.0 is not supported by the following package:
    »  booking@0.1.1 requires rustc 1.120
- id: jobs-native-cargo-nocapture
  origin: captured
  cause: code_error
  command: cargo test -- --nocapture --test-threads=1
  log: |2
       Compiling parcel v0.16.4 ({{ws}})
    warning: unused import: `std::collections::HashMap`
     --> src/tariff.rs:3:5
      |
    3 | use std::collections::HashMap;
      |     ^^^^^^^^^^^^^^^^^^^^^^^^^
      |
      = note: `#[warn(unused_imports)]` (part of `#[warn(unused)]`) on by default

    warning: variable does not need to be mutable
     --> src/tariff.rs:1:28
      |
    1 | pub fn width() -> u8 { let mut w = 3; w }
      |                            ----^
      |                            |
      |                            help: remove this `mut`
      |
      = note: `#[warn(unused_mut)]` (part of `#[warn(unused)]`) on by default

    warning: function `legacy_queue` is never used
     --> src/tariff.rs:2:4
      |
    2 | fn legacy_queue() {}
      |    ^^^^^^^^^^^^
      |
      = note: `#[warn(dead_code)]` (part of `#[warn(unused)]`) on by default

    warning: `parcel` (lib) generated 3 warnings (run `cargo fix --lib -p parcel` to apply 2 suggestions)
    warning: `parcel` (lib test) generated 3 warnings (3 duplicates)
        Finished `test` profile [unoptimized + debuginfo] target(s) in 1.15s
         Running unittests src/lib.rs (target/debug/deps/parcel-7d7d812f8ab8f460)

    running 15 tests
    test tariff::tests::apply_round_trip ... ok
    test tariff::tests::flush_fails_on_bad_header ... ok
    test tariff::tests::index_leap_year ... ok
    test tariff::tests::load_empty_input ... WARN config file not found, using defaults
    ok
    test tariff::tests::load_keeps_comments ... ERROR timeout after 50ms, giving up on slow peer
    ok
    test tariff::tests::merge_invalid_token ... 
    »thread 'tariff::tests::merge_invalid_token' (25116) panicked at src/tariff.rs:12:9:
    »queue should be empty after trim
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace
    FAILED
    test tariff::tests::parse_keeps_comments ... WARN deprecated option retries, use max_attempts
    ok
    test tariff::tests::parse_nested_values ... error: invalid checksum, record skipped
    ok
    test tariff::tests::parse_permission_denied ... ok
    test tariff::tests::publish_error_is_wrapped ... ok
    test tariff::tests::render_twice ... ok
    test tariff::tests::rotate_large_batch ... WARN config file not found, using defaults
    ok
    test tariff::tests::rotate_negative_offset ... ok
    test tariff::tests::scan_keeps_comments ... ok
    test tariff::tests::trim_failure_is_logged ... ok

    failures:

    failures:
        tariff::tests::merge_invalid_token

    test result: FAILED. 14 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.07s

    error: test failed, to rerun pass `--lib`
- id: jobs-native-cargo-overflow
  origin: captured
  cause: code_error
  command: cargo test --workspace
  log: |2
       Compiling glyph v0.10.1 ({{ws}})
    warning: unused variable: `error`
     --> src/recipe.rs:1:25
      |
    1 | pub fn on_error() { let error = 1; }
      |                         ^^^^^ help: if this is intentional, prefix it with an underscore: `_error`
      |
      = note: `#[warn(unused_variables)]` (part of `#[warn(unused)]`) on by default

    warning: function `legacy_webhook` is never used
     --> src/recipe.rs:2:4
      |
    2 | fn legacy_webhook() {}
      |    ^^^^^^^^^^^^^^
      |
      = note: `#[warn(dead_code)]` (part of `#[warn(unused)]`) on by default

    warning: `glyph` (lib) generated 2 warnings (run `cargo fix --lib -p glyph` to apply 1 suggestion)
    warning: `glyph` (lib test) generated 2 warnings (2 duplicates)
        Finished `test` profile [unoptimized + debuginfo] target(s) in 1.31s
         Running unittests src/lib.rs (target/debug/deps/glyph-36a210afdc6cb1dc)

    running 13 tests
    test recipe::tests::compact_error_is_wrapped ... ok
    test recipe::tests::compact_large_batch ... ok
    test recipe::tests::compact_round_trip ... ok
    »test recipe::tests::encode_fails_on_bad_header ... FAILED
    test recipe::tests::expand_after_timeout ... ok
    test recipe::tests::expand_large_batch ... ok
    test recipe::tests::expand_with_defaults ... ok
    test recipe::tests::expand_zero_length ... ok
    test recipe::tests::parse_duplicate_keys ... ok
    test recipe::tests::parse_fails_on_bad_header ... ok
    test recipe::tests::publish_round_trip ... ok
    test recipe::tests::trim_negative_offset ... ok
    test recipe::tests::merge_duplicate_keys ... ok

    failures:

    ---- recipe::tests::encode_fails_on_bad_header stdout ----

    »thread 'recipe::tests::encode_fails_on_bad_header' (24995) panicked at src/recipe.rs:4:5:
    »attempt to add with overflow
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace


    failures:
        recipe::tests::encode_fails_on_bad_header

    test result: FAILED. 12 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.03s

    error: test failed, to rerun pass `--lib`
- id: jobs-native-cargo-pass-build
  origin: captured
  cause: none
  command: cargo build --release
  log: |2
       Compiling badge v0.5.5 ({{ws}})
    warning: unused import: `std::collections::HashMap`
     --> src/lease.rs:1:5
      |
    1 | use std::collections::HashMap;
      |     ^^^^^^^^^^^^^^^^^^^^^^^^^
      |
      = note: `#[warn(unused_imports)]` (part of `#[warn(unused)]`) on by default

    warning: use of deprecated function `lease::old`: will be a hard error in 2.0
     --> src/lease.rs:7:16
      |
    7 | pub fn new() { old() }
      |                ^^^
      |
      = note: `#[warn(deprecated)]` on by default

    warning: `badge` (lib) generated 2 warnings (run `cargo fix --lib -p badge` to apply 1 suggestion)
        Finished `release` profile [optimized] target(s) in 0.28s
- id: jobs-native-cargo-pass-clippy
  origin: captured
  cause: none
  command: cargo clippy
  log: |2
        Checking ledger v0.4.4 ({{ws}})
    warning: unused variable: `error`
     --> src/token.rs:1:25
      |
    1 | pub fn on_error() { let error = 1; }
      |                         ^^^^^ help: if this is intentional, prefix it with an underscore: `_error`
      |
      = note: `#[warn(unused_variables)]` (part of `#[warn(unused)]`) on by default

    warning: unneeded `return` statement
     --> src/token.rs:5:44
      |
    5 | pub fn error_count(v: &Vec<u8>) -> usize { return v.len(); }
      |                                            ^^^^^^^^^^^^^^
      |
      = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.95.0/index.html#needless_return
      = note: `#[warn(clippy::needless_return)]` on by default
    help: remove `return`
      |
    5 - pub fn error_count(v: &Vec<u8>) -> usize { return v.len(); }
    5 + pub fn error_count(v: &Vec<u8>) -> usize { v.len()}
      |

    warning: writing `&Vec` instead of `&[_]` involves a new object where a slice will do
     --> src/token.rs:5:23
      |
    5 | pub fn error_count(v: &Vec<u8>) -> usize { return v.len(); }
      |                       ^^^^^^^^
      |
      = help: for further information visit https://rust-lang.github.io/rust-clippy/rust-1.95.0/index.html#ptr_arg
      = note: `#[warn(clippy::ptr_arg)]` on by default
    help: change this to
      |
    5 - pub fn error_count(v: &Vec<u8>) -> usize { return v.len(); }
    5 + pub fn error_count(v: &[u8]) -> usize { return v.len(); }
      |

    warning: `ledger` (lib) generated 3 warnings (run `cargo clippy --fix --lib -p ledger -- ` to apply 2 suggestions)
        Finished `dev` profile [unoptimized + debuginfo] target(s) in 0.17s
- id: jobs-native-cargo-pass-nocapture
  origin: captured
  cause: none
  command: cargo test -- --nocapture
  log: |2
       Compiling webhook v0.11.5 ({{ws}})
    warning: unused import: `std::collections::HashMap`
     --> src/basket.rs:1:5
      |
    1 | use std::collections::HashMap;
      |     ^^^^^^^^^^^^^^^^^^^^^^^^^
      |
      = note: `#[warn(unused_imports)]` (part of `#[warn(unused)]`) on by default

    warning: variable does not need to be mutable
     --> src/basket.rs:3:28
      |
    3 | pub fn width() -> u8 { let mut w = 3; w }
      |                            ----^
      |                            |
      |                            help: remove this `mut`
      |
      = note: `#[warn(unused_mut)]` (part of `#[warn(unused)]`) on by default

    warning: function `legacy_bitmap` is never used
     --> src/basket.rs:2:4
      |
    2 | fn legacy_bitmap() {}
      |    ^^^^^^^^^^^^^
      |
      = note: `#[warn(dead_code)]` (part of `#[warn(unused)]`) on by default

    warning: `webhook` (lib) generated 3 warnings (run `cargo fix --lib -p webhook` to apply 2 suggestions)
    warning: `webhook` (lib test) generated 3 warnings (3 duplicates)
        Finished `test` profile [unoptimized + debuginfo] target(s) in 1.25s
         Running unittests src/lib.rs (target/debug/deps/webhook-e9898513198d4145)

    running 15 tests
    test basket::tests::compact_invalid_token ... ok
    test basket::tests::expand_returns_error ... ok
    test basket::tests::flush_invalid_token ... ok
    ERROR timeout after 50ms, giving up on slow peer
    test basket::tests::flush_with_defaults ... ok
    test basket::tests::index_in_order ... ok
    test basket::tests::parse_keeps_comments ... ok
    WARN open state.db: permission denied, falling back to memory
    test basket::tests::parse_nested_values ... ok
    test basket::tests::parse_returns_error ... ok

    thread 'basket::tests::publish_nested_values' (29146) panicked at src/basket.rs:47:9:
    invalid bitmap header
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace
    test basket::tests::publish_nested_values - should panic ... ok
    test basket::tests::publish_twice ... ok
    test basket::tests::render_large_batch ... ok
    test basket::tests::resolve_empty_input ... ok
    test basket::tests::resolve_nested_values ... ok
    test basket::tests::restore_at_boundary ... ok
    test basket::tests::trim_round_trip ... ok

    test result: ok. 15 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.01s

       Doc-tests webhook

    running 0 tests

    test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s
- id: jobs-native-cargo-pass-thread
  origin: captured
  cause: none
  command: cargo test --lib -- --show-output
  log: |2
       Compiling journal v0.3.0 ({{ws}})
    warning: unused variable: `error`
     --> src/payout.rs:1:25
      |
    1 | pub fn on_error() { let error = 1; }
      |                         ^^^^^ help: if this is intentional, prefix it with an underscore: `_error`
      |
      = note: `#[warn(unused_variables)]` (part of `#[warn(unused)]`) on by default

    warning: function `legacy_channel` is never used
     --> src/payout.rs:2:4
      |
    2 | fn legacy_channel() {}
      |    ^^^^^^^^^^^^^^
      |
      = note: `#[warn(dead_code)]` (part of `#[warn(unused)]`) on by default

    warning: `journal` (lib test) generated 2 warnings (run `cargo fix --lib -p journal --tests` to apply 1 suggestion)
        Finished `test` profile [unoptimized + debuginfo] target(s) in 1.20s
         Running unittests src/lib.rs (target/debug/deps/journal-2c7dfedc4b346b8e)

    running 8 tests
    test payout::tests::apply_duplicate_keys ... ok
    test payout::tests::apply_failure_is_logged ... ok
    test payout::tests::dispatch_connection_refused_is_retried ... ok
    test payout::tests::flush_at_boundary ... ok
    test payout::tests::index_permission_denied ... ok
    test payout::tests::render_keeps_comments ... ok
    test payout::tests::settle_invalid_token ... ok
    test payout::tests::restore_unicode_names ... ok

    successes:

    ---- payout::tests::dispatch_connection_refused_is_retried stdout ----
    WARN open state.db: permission denied, falling back to memory

    ---- payout::tests::flush_at_boundary stdout ----
    WARN config file not found, using defaults

    ---- payout::tests::index_permission_denied stdout ----
    FATAL simulated crash for the recovery test

    ---- payout::tests::settle_invalid_token stdout ----
    ERROR request failed status=503 retry=true

    ---- payout::tests::restore_unicode_names stdout ----

    thread '<unnamed>' (29935) panicked at src/payout.rs:43:39:
    channel worker died
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace


    successes:
        payout::tests::apply_duplicate_keys
        payout::tests::apply_failure_is_logged
        payout::tests::dispatch_connection_refused_is_retried
        payout::tests::flush_at_boundary
        payout::tests::index_permission_denied
        payout::tests::render_keeps_comments
        payout::tests::restore_unicode_names
        payout::tests::settle_invalid_token

    test result: ok. 8 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.01s
- id: jobs-native-cargo-pass-warnings
  origin: captured
  cause: none
  command: cargo test
  log: |2
       Compiling courier v0.15.5 ({{ws}})
    warning: unused variable: `error`
     --> src/planner.rs:1:25
      |
    1 | pub fn on_error() { let error = 1; }
      |                         ^^^^^ help: if this is intentional, prefix it with an underscore: `_error`
      |
      = note: `#[warn(unused_variables)]` (part of `#[warn(unused)]`) on by default

    warning: variable does not need to be mutable
     --> src/planner.rs:2:28
      |
    2 | pub fn width() -> u8 { let mut w = 3; w }
      |                            ----^
      |                            |
      |                            help: remove this `mut`
      |
      = note: `#[warn(unused_mut)]` (part of `#[warn(unused)]`) on by default

    warning: `courier` (lib) generated 2 warnings (run `cargo fix --lib -p courier` to apply 2 suggestions)
    warning: `courier` (lib test) generated 2 warnings (2 duplicates)
        Finished `test` profile [unoptimized + debuginfo] target(s) in 1.14s
         Running unittests src/lib.rs (target/debug/deps/courier-c61e0f5d446959b8)

    running 9 tests
    test planner::tests::apply_large_batch ... ok
    test planner::tests::decode_failure_is_logged ... ok
    test planner::tests::flush_keeps_comments ... ok
    test planner::tests::flush_round_trip ... ignored, fails without a database
    test planner::tests::publish_at_boundary ... ok
    test planner::tests::resolve_keeps_comments ... ok
    test planner::tests::settle_after_timeout ... ok
    test planner::tests::resolve_with_defaults ... ok
    test planner::tests::settle_invalid_token ... ok

    test result: ok. 8 passed; 0 failed; 1 ignored; 0 measured; 0 filtered out; finished in 0.02s

       Doc-tests courier

    running 0 tests

    test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s
- id: jobs-native-cargo-result
  origin: captured
  cause: code_error
  command: cargo test --lib
  log: |2
       Compiling badge v0.13.1 ({{ws}})
    warning: unused import: `std::collections::HashMap`
     --> src/turbine.rs:1:5
      |
    1 | use std::collections::HashMap;
      |     ^^^^^^^^^^^^^^^^^^^^^^^^^
      |
      = note: `#[warn(unused_imports)]` (part of `#[warn(unused)]`) on by default

    warning: function `legacy_lease` is never used
     --> src/turbine.rs:2:4
      |
    2 | fn legacy_lease() {}
      |    ^^^^^^^^^^^^
      |
      = note: `#[warn(dead_code)]` (part of `#[warn(unused)]`) on by default

    warning: unused `Result` that must be used
     --> src/turbine.rs:4:17
      |
    4 | pub fn warm() { may_fail(); }
      |                 ^^^^^^^^^^
      |
      = note: this `Result` may be an `Err` variant, which should be handled
      = note: `#[warn(unused_must_use)]` (part of `#[warn(unused)]`) on by default
    help: use `let _ = ...` to ignore the resulting value
      |
    4 | pub fn warm() { let _ = may_fail(); }
      |                 +++++++

    warning: `badge` (lib test) generated 3 warnings (run `cargo fix --lib -p badge --tests` to apply 1 suggestion)
        Finished `test` profile [unoptimized + debuginfo] target(s) in 1.11s
         Running unittests src/lib.rs (target/debug/deps/badge-04c0dcac2e227dfc)

    running 11 tests
    test turbine::tests::apply_returns_error ... ok
    test turbine::tests::decode_missing_file ... ok
    test turbine::tests::decode_without_locale ... ok
    test turbine::tests::dispatch_failure_is_logged ... ok
    test turbine::tests::load_permission_denied ... ok
    test turbine::tests::parse_unicode_names ... ok
    test turbine::tests::publish_invalid_token ... ok
    test turbine::tests::render_zero_length ... ok
    test turbine::tests::restore_at_boundary ... ok
    test turbine::tests::rotate_after_timeout ... ok
    »test turbine::tests::trim_without_locale ... FAILED

    failures:

    ---- turbine::tests::trim_without_locale stdout ----
    »Error: UnknownLease(10)


    failures:
        turbine::tests::trim_without_locale

    test result: FAILED. 10 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.00s

    error: test failed, to rerun pass `--lib`
- id: jobs-native-cargo-should-panic
  origin: captured
  cause: code_error
  command: cargo test
  log: |2
       Compiling router v0.11.0 ({{ws}})
    warning: unused import: `std::collections::HashMap`
     --> src/dialect.rs:1:5
      |
    1 | use std::collections::HashMap;
      |     ^^^^^^^^^^^^^^^^^^^^^^^^^
      |
      = note: `#[warn(unused_imports)]` (part of `#[warn(unused)]`) on by default

    warning: unused variable: `error`
     --> src/dialect.rs:2:25
      |
    2 | pub fn on_error() { let error = 1; }
      |                         ^^^^^ help: if this is intentional, prefix it with an underscore: `_error`
      |
      = note: `#[warn(unused_variables)]` (part of `#[warn(unused)]`) on by default

    warning: `router` (lib) generated 2 warnings (run `cargo fix --lib -p router` to apply 2 suggestions)
    warning: `router` (lib test) generated 2 warnings (2 duplicates)
        Finished `test` profile [unoptimized + debuginfo] target(s) in 1.02s
         Running unittests src/lib.rs (target/debug/deps/router-d35b9050b7b33e7f)

    running 11 tests
    test dialect::tests::apply_negative_offset ... ok
    test dialect::tests::compact_error_is_wrapped ... ok
    test dialect::tests::decode_leap_year ... ok
    test dialect::tests::encode_returns_error ... ok
    test dialect::tests::expand_in_order ... ok
    test dialect::tests::expand_zero_length ... ok
    test dialect::tests::restore_round_trip ... ok
    test dialect::tests::rotate_connection_refused_is_retried ... ok
    »test dialect::tests::scan_zero_length - should panic ... FAILED
    test dialect::tests::split_twice ... ok
    test dialect::tests::trim_in_order ... ok

    failures:

    ---- dialect::tests::scan_zero_length stdout ----
    »note: test did not panic as expected at src/dialect.rs:40:8

    failures:
        dialect::tests::scan_zero_length

    test result: FAILED. 10 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.01s

    error: test failed, to rerun pass `--lib`
- id: jobs-native-cargo-stack-overflow
  origin: captured
  cause: code_error
  command: cargo test --lib
  log: |2
       Compiling badge v0.18.5 ({{ws}})
    warning: unused import: `std::collections::HashMap`
     --> src/courier.rs:1:5
      |
    1 | use std::collections::HashMap;
      |     ^^^^^^^^^^^^^^^^^^^^^^^^^
      |
      = note: `#[warn(unused_imports)]` (part of `#[warn(unused)]`) on by default

    warning: function `legacy_quota` is never used
     --> src/courier.rs:4:4
      |
    4 | fn legacy_quota() {}
      |    ^^^^^^^^^^^^
      |
      = note: `#[warn(dead_code)]` (part of `#[warn(unused)]`) on by default

    warning: unused `Result` that must be used
     --> src/courier.rs:3:17
      |
    3 | pub fn warm() { may_fail(); }
      |                 ^^^^^^^^^^
      |
      = note: this `Result` may be an `Err` variant, which should be handled
      = note: `#[warn(unused_must_use)]` (part of `#[warn(unused)]`) on by default
    help: use `let _ = ...` to ignore the resulting value
      |
    3 | pub fn warm() { let _ = may_fail(); }
      |                 +++++++

    warning: `badge` (lib test) generated 3 warnings (run `cargo fix --lib -p badge --tests` to apply 1 suggestion)
        Finished `test` profile [unoptimized + debuginfo] target(s) in 1.77s
         Running unittests src/lib.rs (target/debug/deps/badge-073ee8fccbe6b42c)

    running 14 tests
    test courier::tests::compact_keeps_comments ... ok
    test courier::tests::compact_twice ... ok
    test courier::tests::encode_after_timeout ... ok
    test courier::tests::expand_in_order ... ok
    test courier::tests::flush_connection_refused_is_retried ... ok
    test courier::tests::flush_permission_denied ... ok
    test courier::tests::index_duplicate_keys ... ok
    test courier::tests::index_zero_length ... ok
    test courier::tests::render_failure_is_logged ... ok

    »thread 'courier::tests::restore_empty_input' (27053) has overflowed its stack
    fatal runtime error: stack overflow, aborting
    error: test failed, to rerun pass `--lib`

    Caused by:
      process didn't exit successfully: `{{ws}}/target/debug/deps/badge-073ee8fccbe6b42c` (signal: 6, SIGABRT: process abort signal)
- id: jobs-native-cargo-trait
  origin: captured
  cause: code_error
  command: cargo build --release --verbose
  log: |2
       Compiling webhook v0.5.4 ({{ws}})
         Running `{{home}}/.rustup/toolchains/stable-x86_64-unknown-linux-gnu/bin/rustc --crate-name webhook --edition=2021 src/lib.rs --error-format=json --json=diagnostic-rendered-ansi,artifacts,future-incompat --crate-type lib --emit=dep-info,metadata,link -C opt-level=3 -C embed-bitcode=no --check-cfg 'cfg(docsrs,test)' --check-cfg 'cfg(feature, values())' -C metadata=96976b306217be6f -C extra-filename=-dd443eeb9cc991b5 --out-dir {{ws}}/target/release/deps -C strip=debuginfo -L dependency={{ws}}/target/release/deps`
    »error[E0277]: `Voucher` doesn't implement `std::fmt::Display`
    » --> src/journal.rs:6:32
      |
    6 | pub fn show() { println!("{}", Voucher); }
      |                           --   ^^^^^^^ `Voucher` cannot be formatted with the default formatter
      |                           |
      |                           required by this formatting parameter
      |
    help: the trait `std::fmt::Display` is not implemented for `Voucher`
     --> src/journal.rs:5:1
      |
    5 | pub struct Voucher;
      | ^^^^^^^^^^^^^^^^^^
      = note: in format strings you may be able to use `{:?}` (or {:#?} for pretty-print) instead

    error[E0599]: no method named `size` found for enum `Option<T>` in the current scope
     --> src/journal.rs:7:35
      |
    7 | pub fn n(o: Option<u8>) -> u8 { o.size() }
      |                                   ^^^^ method not found in `Option<u8>`

    warning: unused variable: `error`
     --> src/journal.rs:1:25
      |
    1 | pub fn on_error() { let error = 1; }
      |                         ^^^^^ help: if this is intentional, prefix it with an underscore: `_error`
      |
      = note: `#[warn(unused_variables)]` (part of `#[warn(unused)]`) on by default

    Some errors have detailed explanations: E0277, E0599.
    For more information about an error, try `rustc --explain E0277`.
    warning: `webhook` (lib) generated 1 warning
    error: could not compile `webhook` (lib) due to 2 previous errors; 1 warning emitted

    Caused by:
      process didn't exit successfully: `{{home}}/.rustup/toolchains/stable-x86_64-unknown-linux-gnu/bin/rustc --crate-name webhook --edition=2021 src/lib.rs --error-format=json --json=diagnostic-rendered-ansi,artifacts,future-incompat --crate-type lib --emit=dep-info,metadata,link -C opt-level=3 -C embed-bitcode=no --check-cfg 'cfg(docsrs,test)' --check-cfg 'cfg(feature, values())' -C metadata=96976b306217be6f -C extra-filename=-dd443eeb9cc991b5 --out-dir {{ws}}/target/release/deps -C strip=debuginfo -L dependency={{ws}}/target/release/deps` (exit status: 1)
- id: jobs-native-cargo-unresolved
  origin: captured
  cause: code_error
  command: cargo test
  log: |2
       Compiling schedule v0.16.4 ({{ws}})
    »error[E0432]: unresolved import `crate::planner`
    » --> src/lease.rs:6:12
      |
    6 | use crate::planner::Planner;
      |            ^^^^^^^ could not find `planner` in the crate root

    error[E0425]: cannot find function `parse_all` in this scope
     --> src/lease.rs:7:23
      |
    7 | pub fn make() -> u8 { parse_all(1) }
      |                       ^^^^^^^^^ not found in this scope

    Some errors have detailed explanations: E0425, E0432.
    For more information about an error, try `rustc --explain E0425`.
    error: could not compile `schedule` (lib) due to 2 previous errors
    warning: build failed, waiting for other jobs to finish...
    error: could not compile `schedule` (lib test) due to 2 previous errors
- id: jobs-native-cargo-unwrap
  origin: captured
  cause: code_error
  command: cargo test --all-features
  log: |2
       Compiling lease v0.4.5 ({{ws}})
    warning: unused import: `std::collections::HashMap`
     --> src/schedule.rs:1:5
      |
    1 | use std::collections::HashMap;
      |     ^^^^^^^^^^^^^^^^^^^^^^^^^
      |
      = note: `#[warn(unused_imports)]` (part of `#[warn(unused)]`) on by default

    warning: function `legacy_codec` is never used
     --> src/schedule.rs:2:4
      |
    2 | fn legacy_codec() {}
      |    ^^^^^^^^^^^^
      |
      = note: `#[warn(dead_code)]` (part of `#[warn(unused)]`) on by default

    warning: `lease` (lib) generated 2 warnings (run `cargo fix --lib -p lease` to apply 1 suggestion)
    warning: `lease` (lib test) generated 2 warnings (2 duplicates)
        Finished `test` profile [unoptimized + debuginfo] target(s) in 1.37s
         Running unittests src/lib.rs (target/debug/deps/lease-f68c04491229b382)

    running 9 tests
    test schedule::tests::encode_returns_error ... ok
    test schedule::tests::index_nested_values ... ok
    test schedule::tests::load_duplicate_keys ... ok
    test schedule::tests::publish_unicode_names ... ok
    test schedule::tests::resolve_duplicate_keys ... ok
    »test schedule::tests::restore_zero_length ... FAILED
    test schedule::tests::settle_keeps_comments ... ok
    test schedule::tests::trim_fails_on_bad_header ... ok
    test schedule::tests::index_permission_denied ... ok

    failures:

    ---- schedule::tests::restore_zero_length stdout ----

    »thread 'schedule::tests::restore_zero_length' (24542) panicked at src/schedule.rs:41:39:
    »called `Result::unwrap()` on an `Err` value: ParseIntError { kind: InvalidDigit }
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace


    failures:
        schedule::tests::restore_zero_length

    test result: FAILED. 8 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.02s

    error: test failed, to rerun pass `--lib`
- id: jobs-native-cmake-multiple-def
  origin: captured
  cause: code_error
  command: cmake -S . -B build && cmake --build build -j2
  log: |
    -- The C compiler identification is GNU 12.2.0
    -- Detecting C compiler ABI info
    -- Detecting C compiler ABI info - done
    -- Check for working C compiler: /usr/bin/cc - skipped
    -- Detecting C compile features
    -- Detecting C compile features - done
    -- Configuring done
    -- Generating done
    -- Build files have been written to: {{ws}}/build
    [ 11%] Building C object CMakeFiles/snapshot.dir/src/beacon.c.o
    [ 22%] Building C object CMakeFiles/snapshot.dir/src/digest.c.o
    {{ws}}/src/beacon.c: In function ‘cmp_beacon’:
    {{ws}}/src/beacon.c:2:14: warning: comparison of integer expressions of different signedness: ‘int’ and ‘unsigned int’ [-Wsign-compare]
        2 |     return a < b;
          |              ^
    [ 33%] Building C object CMakeFiles/snapshot.dir/src/outbox.c.o
    [ 44%] Building C object CMakeFiles/snapshot.dir/src/glyph.c.o
    [ 55%] Building C object CMakeFiles/snapshot.dir/src/payout.c.o
    [ 66%] Building C object CMakeFiles/snapshot.dir/src/router.c.o
    {{ws}}/src/payout.c: In function ‘cmp_payout’:
    {{ws}}/src/payout.c:2:14: warning: comparison of integer expressions of different signedness: ‘int’ and ‘unsigned int’ [-Wsign-compare]
        2 |     return a < b;
          |              ^
    {{ws}}/src/router.c: In function ‘cmp_router’:
    {{ws}}/src/router.c:2:14: warning: comparison of integer expressions of different signedness: ‘int’ and ‘unsigned int’ [-Wsign-compare]
        2 |     return a < b;
          |              ^
    [ 77%] Building C object CMakeFiles/snapshot.dir/src/session.c.o
    [ 88%] Building C object CMakeFiles/snapshot.dir/src/main.c.o
    {{ws}}/src/session.c: In function ‘cmp_session’:
    {{ws}}/src/session.c:2:14: warning: comparison of integer expressions of different signedness: ‘int’ and ‘unsigned int’ [-Wsign-compare]
        2 |     return a < b;
          |              ^
    [100%] Linking C executable snapshot
    /usr/bin/ld: CMakeFiles/snapshot.dir/src/main.c.o: in function `main':
    »{{ws}}/src/main.c:2: multiple definition of `main'; CMakeFiles/snapshot.dir/src/outbox.c.o:{{ws}}/src/outbox.c:1: first defined here
    collect2: error: ld returned 1 exit status
    gmake[2]: *** [CMakeFiles/snapshot.dir/build.make:209: snapshot] Error 1
    gmake[1]: *** [CMakeFiles/Makefile2:83: CMakeFiles/snapshot.dir/all] Error 2
    gmake: *** [Makefile:91: all] Error 2
- id: jobs-native-cmake-overload
  origin: captured
  cause: code_error
  command: cmake -S . -B build && cmake --build build -j2
  log: |
    -- The CXX compiler identification is GNU 12.2.0
    -- Detecting CXX compiler ABI info
    -- Detecting CXX compiler ABI info - done
    -- Check for working CXX compiler: /usr/bin/c++ - skipped
    -- Detecting CXX compile features
    -- Detecting CXX compile features - done
    -- Configuring done
    -- Generating done
    -- Build files have been written to: {{ws}}/build
    [ 28%] Building CXX object CMakeFiles/codec.dir/src/frame.cpp.o
    [ 14%] Building CXX object CMakeFiles/codec.dir/src/cache.cpp.o
    [ 42%] Building CXX object CMakeFiles/codec.dir/src/router.cpp.o
    [ 57%] Building CXX object CMakeFiles/codec.dir/src/ledger.cpp.o
    [ 71%] Building CXX object CMakeFiles/codec.dir/src/sprite.cpp.o
    [ 85%] Building CXX object CMakeFiles/codec.dir/src/main.cpp.o
    {{ws}}/src/sprite.cpp: In function ‘void expand(std::vector<Turbine>&)’:
    »{{ws}}/src/sprite.cpp:4:16: error: no matching function for call to ‘std::vector<Turbine>::push_back(const char [7])’
        4 |     v.push_back("sprite");
          |     ~~~~~~~~~~~^~~~~~~~~~
    In file included from /usr/include/c++/12/vector:64,
                     from {{ws}}/src/sprite.cpp:1:
    /usr/include/c++/12/bits/stl_vector.h:1276:7: note: candidate: ‘void std::vector<_Tp, _Alloc>::push_back(const value_type&) [with _Tp = Turbine; _Alloc = std::allocator<Turbine>; value_type = Turbine]’
     1276 |       push_back(const value_type& __x)
          |       ^~~~~~~~~
    /usr/include/c++/12/bits/stl_vector.h:1276:35: note:   no known conversion for argument 1 from ‘const char [7]’ to ‘const std::vector<Turbine>::value_type&’ {aka ‘const Turbine&’}
     1276 |       push_back(const value_type& __x)
          |                 ~~~~~~~~~~~~~~~~~~^~~
    /usr/include/c++/12/bits/stl_vector.h:1293:7: note: candidate: ‘void std::vector<_Tp, _Alloc>::push_back(value_type&&) [with _Tp = Turbine; _Alloc = std::allocator<Turbine>; value_type = Turbine]’
     1293 |       push_back(value_type&& __x)
          |       ^~~~~~~~~
    /usr/include/c++/12/bits/stl_vector.h:1293:30: note:   no known conversion for argument 1 from ‘const char [7]’ to ‘std::vector<Turbine>::value_type&&’ {aka ‘Turbine&&’}
     1293 |       push_back(value_type&& __x)
          |                 ~~~~~~~~~~~~~^~~
    gmake[2]: *** [CMakeFiles/codec.dir/build.make:132: CMakeFiles/codec.dir/src/sprite.cpp.o] Error 1
    gmake[1]: *** [CMakeFiles/Makefile2:83: CMakeFiles/codec.dir/all] Error 2
    gmake: *** [Makefile:91: all] Error 2
- id: jobs-native-cmake-package
  origin: captured
  cause: missing_system_library
  command: cmake -S . -B build && cmake --build build -j2
  log: |
    -- The C compiler identification is GNU 12.2.0
    -- Detecting C compiler ABI info
    -- Detecting C compiler ABI info - done
    -- Check for working C compiler: /usr/bin/cc - skipped
    -- Detecting C compile features
    -- Detecting C compile features - done
    CMake Error at /usr/share/cmake-3.25/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
    »  Could NOT find ALSA (missing: ALSA_LIBRARY ALSA_INCLUDE_DIR)
    Call Stack (most recent call first):
      /usr/share/cmake-3.25/Modules/FindPackageHandleStandardArgs.cmake:600 (_FPHSA_FAILURE_MESSAGE)
      /usr/share/cmake-3.25/Modules/FindALSA.cmake:62 (FIND_PACKAGE_HANDLE_STANDARD_ARGS)
      CMakeLists.txt:3 (find_package)


    -- Configuring incomplete, errors occurred!
    See also "{{ws}}/build/CMakeFiles/CMakeOutput.log".
  fix:
  - sudo apt-get install -y libasound2-dev
- id: jobs-native-cmake-pass-probes
  origin: captured
  cause: none
  command: cmake -S . -B build && cmake --build build -j2
  log: |
    -- The C compiler identification is GNU 12.2.0
    -- Detecting C compiler ABI info
    -- Detecting C compiler ABI info - done
    -- Check for working C compiler: /usr/bin/cc - skipped
    -- Detecting C compile features
    -- Detecting C compile features - done
    -- Looking for sys/event.h
    -- Looking for sys/event.h - not found
    -- Performing Test HAVE_THREAD_SAFETY
    -- Performing Test HAVE_THREAD_SAFETY - Failed
    -- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE) 
    -- Could NOT find ALSA (missing: ALSA_LIBRARY ALSA_INCLUDE_DIR) 
    -- Configuring done
    -- Generating done
    -- Build files have been written to: {{ws}}/build
    [ 14%] Building C object CMakeFiles/planner.dir/src/dialect.c.o
    [ 28%] Building C object CMakeFiles/planner.dir/src/matrix.c.o
    {{ws}}/src/dialect.c:1:12: warning: ‘failed_dialect’ defined but not used [-Wunused-function]
        1 | static int failed_dialect(void) {
          |            ^~~~~~~~~~~~~~
    [ 42%] Building C object CMakeFiles/planner.dir/src/parcel.c.o
    [ 57%] Building C object CMakeFiles/planner.dir/src/payout.c.o
    [ 71%] Building C object CMakeFiles/planner.dir/src/main.c.o
    [ 85%] Building C object CMakeFiles/planner.dir/src/shard.c.o
    [100%] Linking C executable planner
    [100%] Built target planner
- id: jobs-native-cmake-semicolon
  origin: captured
  cause: code_error
  command: cmake -S . -B build && cmake --build build -j2
  log: |
    -- The C compiler identification is GNU 12.2.0
    -- Detecting C compiler ABI info
    -- Detecting C compiler ABI info - done
    -- Check for working C compiler: /usr/bin/cc - skipped
    -- Detecting C compile features
    -- Detecting C compile features - done
    -- Configuring done
    -- Generating done
    -- Build files have been written to: {{ws}}/build
    [ 12%] Building C object CMakeFiles/webhook.dir/src/cache.c.o
    [ 25%] Building C object CMakeFiles/webhook.dir/src/catalog.c.o
    [ 37%] Building C object CMakeFiles/webhook.dir/src/cursor.c.o
    [ 50%] Building C object CMakeFiles/webhook.dir/src/matrix.c.o
    {{ws}}/src/cursor.c: In function ‘on_error_cursor’:
    {{ws}}/src/cursor.c:2:9: warning: unused variable ‘unused’ [-Wunused-variable]
        2 |     int unused;
          |         ^~~~~~
    {{ws}}/src/matrix.c: In function ‘cmp_matrix’:
    {{ws}}/src/matrix.c:2:14: warning: comparison of integer expressions of different signedness: ‘int’ and ‘unsigned int’ [-Wsign-compare]
        2 |     return a < b;
          |              ^
    [ 62%] Building C object CMakeFiles/webhook.dir/src/queue.c.o
    [ 75%] Building C object CMakeFiles/webhook.dir/src/tariff.c.o
    {{ws}}/src/tariff.c: In function ‘tariff_index’:
    »{{ws}}/src/tariff.c:3:5: error: expected ‘,’ or ‘;’ before ‘return’
        3 |     return r;
          |     ^~~~~~
    {{ws}}/src/tariff.c:2:9: warning: unused variable ‘r’ [-Wunused-variable]
        2 |     int r = n + 57
          |         ^
    {{ws}}/src/tariff.c:4:1: warning: control reaches end of non-void function [-Wreturn-type]
        4 | }
          | ^
    gmake[2]: *** [CMakeFiles/webhook.dir/build.make:146: CMakeFiles/webhook.dir/src/tariff.c.o] Error 1
    gmake[2]: *** Waiting for unfinished jobs....
    gmake[1]: *** [CMakeFiles/Makefile2:83: CMakeFiles/webhook.dir/all] Error 2
    gmake: *** [Makefile:91: all] Error 2
- id: jobs-native-cmake-too-old
  origin: captured
  cause: runtime_version
  command: cmake -S . -B build && cmake --build build -j2
  log: |
    -- The C compiler identification is GNU 12.2.0
    -- Detecting C compiler ABI info
    -- Detecting C compiler ABI info - done
    -- Check for working C compiler: /usr/bin/cc - skipped
    -- Detecting C compile features
    -- Detecting C compile features - done
    CMake Error at CMakeLists.txt:3 (cmake_minimum_required):
    »  CMake 3.29 or higher is required.  You are running version 3.25.1


    -- Configuring incomplete, errors occurred!
    See also "{{ws}}/build/CMakeFiles/CMakeOutput.log".
- id: jobs-native-ctest-abort
  origin: captured
  cause: code_error
  command: ctest --test-dir build -j2 --output-on-failure
  log: |
    Internal ctest changing into directory: {{ws}}/build
    Test project {{ws}}/build
          Start  1: journal.encode_permission_denied
          Start  2: journal.encode_keeps_comments
     1/13 Test  #1: journal.encode_permission_denied ......   Passed    0.00 sec
          Start  3: journal.publish_after_timeout
     2/13 Test  #2: journal.encode_keeps_comments .........   Passed    0.00 sec
          Start  4: journal.parse_duplicate_keys
     3/13 Test  #3: journal.publish_after_timeout .........   Passed    0.00 sec
          Start  5: journal.expand_without_locale
     4/13 Test  #4: journal.parse_duplicate_keys ..........   Passed    0.00 sec
          Start  6: journal.parse_negative_offset
     5/13 Test  #5: journal.expand_without_locale .........   Passed    0.00 sec
          Start  7: journal.compact_returns_error
     6/13 Test  #6: journal.parse_negative_offset .........   Passed    0.00 sec
          Start  8: journal.load_with_defaults
     7/13 Test  #7: journal.compact_returns_error .........   Passed    0.01 sec
          Start  9: journal.compact_twice
     8/13 Test  #8: journal.load_with_defaults ............   Passed    0.01 sec
          Start 10: journal.publish_fails_on_bad_header
    » 9/13 Test  #9: journal.compact_twice .................Subprocess aborted***Exception:   0.01 sec

    »journal_test: {{ws}}/tests/journal_test.c:9: main: Assertion `refs == 0' failed.

          Start 11: journal.index_negative_offset
    10/13 Test #10: journal.publish_fails_on_bad_header ...   Passed    0.00 sec
          Start 12: journal.merge_unicode_names
    11/13 Test #11: journal.index_negative_offset .........   Passed    0.00 sec
          Start 13: journal.publish_failure_is_logged
    12/13 Test #12: journal.merge_unicode_names ...........   Passed    0.01 sec
    13/13 Test #13: journal.publish_failure_is_logged .....   Passed    0.00 sec

    92% tests passed, 1 tests failed out of 13

    Total Test time (real) =   0.04 sec

    The following tests FAILED:
    	  9 - journal.compact_twice (Subprocess aborted)
    Errors while running CTest
- id: jobs-native-ctest-failed
  origin: captured
  cause: code_error
  command: ctest --test-dir build --output-on-failure
  log: |
    Internal ctest changing into directory: {{ws}}/build
    Test project {{ws}}/build
          Start  1: matrix.parse_twice
     1/17 Test  #1: matrix.parse_twice ............................   Passed    0.01 sec
          Start  2: matrix.rotate_invalid_token
     2/17 Test  #2: matrix.rotate_invalid_token ...................   Passed    0.01 sec
          Start  3: matrix.rotate_duplicate_keys
     3/17 Test  #3: matrix.rotate_duplicate_keys ..................   Passed    0.03 sec
          Start  4: matrix.split_connection_refused_is_retried
     4/17 Test  #4: matrix.split_connection_refused_is_retried ....   Passed    0.01 sec
          Start  5: matrix.parse_zero_length
     5/17 Test  #5: matrix.parse_zero_length ......................   Passed    0.00 sec
          Start  6: matrix.load_with_defaults
    » 6/17 Test  #6: matrix.load_with_defaults .....................***Failed    0.02 sec

    »matrix_test.c:9: check failed: expected 625 sessions, got 51

          Start  7: matrix.scan_keeps_comments
     7/17 Test  #7: matrix.scan_keeps_comments ....................   Passed    0.01 sec
          Start  8: matrix.split_invalid_token
     8/17 Test  #8: matrix.split_invalid_token ....................   Passed    0.01 sec
          Start  9: matrix.restore_invalid_token
     9/17 Test  #9: matrix.restore_invalid_token ..................   Passed    0.00 sec
          Start 10: matrix.restore_negative_offset
    10/17 Test #10: matrix.restore_negative_offset ................   Passed    0.01 sec
          Start 11: matrix.publish_permission_denied
    11/17 Test #11: matrix.publish_permission_denied ..............   Passed    0.00 sec
          Start 12: matrix.expand_at_boundary
    12/17 Test #12: matrix.expand_at_boundary .....................   Passed    0.00 sec
          Start 13: matrix.expand_connection_refused_is_retried
    13/17 Test #13: matrix.expand_connection_refused_is_retried ...   Passed    0.00 sec
          Start 14: matrix.flush_error_is_wrapped
    14/17 Test #14: matrix.flush_error_is_wrapped .................   Passed    0.00 sec
          Start 15: matrix.expand_duplicate_keys
    15/17 Test #15: matrix.expand_duplicate_keys ..................   Passed    0.01 sec
          Start 16: matrix.merge_fails_on_bad_header
    16/17 Test #16: matrix.merge_fails_on_bad_header ..............   Passed    0.00 sec
          Start 17: matrix.apply_empty_input
    17/17 Test #17: matrix.apply_empty_input ......................   Passed    0.00 sec

    94% tests passed, 1 tests failed out of 17

    Total Test time (real) =   0.14 sec

    The following tests FAILED:
    	  6 - matrix.load_with_defaults (Failed)
    Errors while running CTest
- id: jobs-native-ctest-pass-verbose
  origin: captured
  cause: none
  command: ctest --test-dir build -V
  log: |
    Internal ctest changing into directory: {{ws}}/build
    UpdateCTestConfiguration  from :{{ws}}/build/DartConfiguration.tcl
    UpdateCTestConfiguration  from :{{ws}}/build/DartConfiguration.tcl
    Test project {{ws}}/build
    Constructing a list of tests
    Done constructing a list of tests
    Updating test list for fixtures
    Added 0 tests to meet fixture requirements
    Checking test dependency graph...
    Checking test dependency graph end
    test 1
          Start  1: snapshot.publish_large_batch

    1: Test command: {{ws}}/build/snapshot_test "publish_large_batch" ""
    1: Working Directory: {{ws}}/build
    1: Test timeout computed to be: 10000000
    1: 
     1/15 Test  #1: snapshot.publish_large_batch ....................   Passed    0.00 sec
    test 2
          Start  2: snapshot.split_returns_error

    2: Test command: {{ws}}/build/snapshot_test "split_returns_error" ""
    2: Working Directory: {{ws}}/build
    2: Test timeout computed to be: 10000000
    2: 
     2/15 Test  #2: snapshot.split_returns_error ....................   Passed    0.01 sec
    test 3
          Start  3: snapshot.settle_connection_refused_is_retried

    3: Test command: {{ws}}/build/snapshot_test "settle_connection_refused_is_retried" ""
    3: Working Directory: {{ws}}/build
    3: Test timeout computed to be: 10000000
    3: 
     3/15 Test  #3: snapshot.settle_connection_refused_is_retried ...   Passed    0.01 sec
    test 4
          Start  4: snapshot.parse_nested_values

    4: Test command: {{ws}}/build/snapshot_test "parse_nested_values" "ERROR request failed status=503 retry=true"
    4: Working Directory: {{ws}}/build
    4: Test timeout computed to be: 10000000
    4: ERROR request failed status=503 retry=true
     4/15 Test  #4: snapshot.parse_nested_values ....................   Passed    0.01 sec
    test 5
          Start  5: snapshot.flush_without_locale

    5: Test command: {{ws}}/build/snapshot_test "flush_without_locale" "ERROR timeout after 50ms, giving up on slow peer"
    5: Working Directory: {{ws}}/build
    5: Test timeout computed to be: 10000000
    5: ERROR timeout after 50ms, giving up on slow peer
     5/15 Test  #5: snapshot.flush_without_locale ...................   Passed    0.01 sec
    test 6
          Start  6: snapshot.load_connection_refused_is_retried

    6: Test command: {{ws}}/build/snapshot_test "load_connection_refused_is_retried" "level=error msg=handler_failed err=context deadline exceeded"
    6: Working Directory: {{ws}}/build
    6: Test timeout computed to be: 10000000
    6: level=error msg=handler_failed err=context deadline exceeded
     6/15 Test  #6: snapshot.load_connection_refused_is_retried .....   Passed    0.01 sec
    test 7
          Start  7: snapshot.render_nested_values

    7: Test command: {{ws}}/build/snapshot_test "render_nested_values" ""
    7: Working Directory: {{ws}}/build
    7: Test timeout computed to be: 10000000
    7: 
     7/15 Test  #7: snapshot.render_nested_values ...................   Passed    0.00 sec
    test 8
          Start  8: snapshot.flush_missing_file

    8: Test command: {{ws}}/build/snapshot_test "flush_missing_file" ""
    8: Working Directory: {{ws}}/build
    8: Test timeout computed to be: 10000000
    8: 
     8/15 Test  #8: snapshot.flush_missing_file .....................   Passed    0.01 sec
    test 9
          Start  9: snapshot.split_large_batch

    9: Test command: {{ws}}/build/snapshot_test "split_large_batch" "error: invalid checksum, record skipped"
    9: Working Directory: {{ws}}/build
    9: Test timeout computed to be: 10000000
    9: error: invalid checksum, record skipped
     9/15 Test  #9: snapshot.split_large_batch ......................   Passed    0.01 sec
    test 10
          Start 10: snapshot.flush_connection_refused_is_retried

    10: Test command: {{ws}}/build/snapshot_test "flush_connection_refused_is_retried" ""
    10: Working Directory: {{ws}}/build
    10: Test timeout computed to be: 10000000
    10: 
    10/15 Test #10: snapshot.flush_connection_refused_is_retried ....   Passed    0.00 sec
    test 11
          Start 11: snapshot.parse_connection_refused_is_retried

    11: Test command: {{ws}}/build/snapshot_test "parse_connection_refused_is_retried" ""
    11: Working Directory: {{ws}}/build
    11: Test timeout computed to be: 10000000
    11: 
    11/15 Test #11: snapshot.parse_connection_refused_is_retried ....   Passed    0.01 sec
    test 12
          Start 12: snapshot.compact_fails_on_bad_header

    12: Test command: {{ws}}/build/snapshot_test "compact_fails_on_bad_header" "level=error msg=handler_failed err=context deadline exceeded"
    12: Working Directory: {{ws}}/build
    12: Test timeout computed to be: 10000000
    12: level=error msg=handler_failed err=context deadline exceeded
    12/15 Test #12: snapshot.compact_fails_on_bad_header ............   Passed    0.01 sec
    test 13
          Start 13: snapshot.scan_duplicate_keys

    13: Test command: {{ws}}/build/snapshot_test "scan_duplicate_keys" ""
    13: Working Directory: {{ws}}/build
    13: Test timeout computed to be: 10000000
    13: 
    13/15 Test #13: snapshot.scan_duplicate_keys ....................   Passed    0.00 sec
    test 14
          Start 14: snapshot.restore_at_boundary

    14: Test command: {{ws}}/build/snapshot_test "restore_at_boundary" ""
    14: Working Directory: {{ws}}/build
    14: Test timeout computed to be: 10000000
    14: 
    14/15 Test #14: snapshot.restore_at_boundary ....................   Passed    0.00 sec
    test 15
          Start 15: snapshot.apply_nested_values

    15: Test command: {{ws}}/build/snapshot_test "apply_nested_values" ""
    15: Working Directory: {{ws}}/build
    15: Test timeout computed to be: 10000000
    15: 
    15/15 Test #15: snapshot.apply_nested_values ....................   Passed    0.01 sec

    100% tests passed, 0 tests failed out of 15

    Total Test time (real) =   0.12 sec
- id: jobs-native-ctest-pass
  origin: captured
  cause: none
  command: ctest --test-dir build --output-on-failure
  log: |
    Internal ctest changing into directory: {{ws}}/build
    Test project {{ws}}/build
          Start  1: parcel.flush_leap_year
     1/18 Test  #1: parcel.flush_leap_year ...........   Passed    0.00 sec
          Start  2: parcel.decode_twice
     2/18 Test  #2: parcel.decode_twice ..............   Passed    0.00 sec
          Start  3: parcel.split_round_trip
     3/18 Test  #3: parcel.split_round_trip ..........   Passed    0.01 sec
          Start  4: parcel.apply_error_is_wrapped
     4/18 Test  #4: parcel.apply_error_is_wrapped ....   Passed    0.01 sec
          Start  5: parcel.decode_zero_length
     5/18 Test  #5: parcel.decode_zero_length ........   Passed    0.01 sec
          Start  6: parcel.split_duplicate_keys
     6/18 Test  #6: parcel.split_duplicate_keys ......   Passed    0.00 sec
          Start  7: parcel.parse_with_defaults
     7/18 Test  #7: parcel.parse_with_defaults .......   Passed    0.00 sec
          Start  8: parcel.trim_zero_length
     8/18 Test  #8: parcel.trim_zero_length ..........   Passed    0.00 sec
          Start  9: parcel.decode_error_is_wrapped
     9/18 Test  #9: parcel.decode_error_is_wrapped ...   Passed    0.00 sec
          Start 10: parcel.render_missing_file
    10/18 Test #10: parcel.render_missing_file .......   Passed    0.02 sec
          Start 11: parcel.expand_in_order
    11/18 Test #11: parcel.expand_in_order ...........   Passed    0.01 sec
          Start 12: parcel.restore_unicode_names
    12/18 Test #12: parcel.restore_unicode_names .....   Passed    0.00 sec
          Start 13: parcel.trim_keeps_comments
    13/18 Test #13: parcel.trim_keeps_comments .......   Passed    0.00 sec
          Start 14: parcel.scan_unicode_names
    14/18 Test #14: parcel.scan_unicode_names ........   Passed    0.01 sec
          Start 15: parcel.flush_without_locale
    15/18 Test #15: parcel.flush_without_locale ......   Passed    0.00 sec
          Start 16: parcel.dispatch_without_locale
    16/18 Test #16: parcel.dispatch_without_locale ...   Passed    0.00 sec
          Start 17: parcel.apply_returns_error
    17/18 Test #17: parcel.apply_returns_error .......   Passed    0.00 sec
          Start 18: parcel.decode_empty_input
    18/18 Test #18: parcel.decode_empty_input ........   Passed    0.00 sec

    100% tests passed, 0 tests failed out of 18

    Total Test time (real) =   0.12 sec
- id: jobs-native-ctest-segfault
  origin: captured
  cause: code_error
  command: ctest --test-dir build --output-on-failure
  log: |
    Internal ctest changing into directory: {{ws}}/build
    Test project {{ws}}/build
          Start  1: frame.rotate_leap_year
     1/12 Test  #1: frame.rotate_leap_year ...........   Passed    0.01 sec
          Start  2: frame.expand_permission_denied
     2/12 Test  #2: frame.expand_permission_denied ...   Passed    0.01 sec
          Start  3: frame.compact_keeps_comments
     3/12 Test  #3: frame.compact_keeps_comments .....   Passed    0.01 sec
          Start  4: frame.index_round_trip
     4/12 Test  #4: frame.index_round_trip ...........   Passed    0.01 sec
          Start  5: frame.dispatch_returns_error
     5/12 Test  #5: frame.dispatch_returns_error .....   Passed    0.00 sec
          Start  6: frame.publish_large_batch
     6/12 Test  #6: frame.publish_large_batch ........   Passed    0.01 sec
          Start  7: frame.resolve_missing_file
    » 7/12 Test  #7: frame.resolve_missing_file .......***Exception: SegFault  0.00 sec


          Start  8: frame.merge_large_batch
     8/12 Test  #8: frame.merge_large_batch ..........   Passed    0.01 sec
          Start  9: frame.render_failure_is_logged
     9/12 Test  #9: frame.render_failure_is_logged ...   Passed    0.01 sec
          Start 10: frame.split_round_trip
    10/12 Test #10: frame.split_round_trip ...........   Passed    0.01 sec
          Start 11: frame.load_with_defaults
    11/12 Test #11: frame.load_with_defaults .........   Passed    0.00 sec
          Start 12: frame.rotate_permission_denied
    12/12 Test #12: frame.rotate_permission_denied ...   Passed    0.01 sec

    92% tests passed, 1 tests failed out of 12

    Total Test time (real) =   0.10 sec

    The following tests FAILED:
    	  7 - frame.resolve_missing_file (SEGFAULT)
    Errors while running CTest
- id: jobs-native-ctest-timeout
  origin: captured
  cause: code_error
  command: ctest --test-dir build --timeout 1
  log: |
    Internal ctest changing into directory: {{ws}}/build
    Test project {{ws}}/build
          Start  1: shard.trim_unicode_names
     1/11 Test  #1: shard.trim_unicode_names ......................   Passed    0.01 sec
          Start  2: shard.split_with_defaults
    » 2/11 Test  #2: shard.split_with_defaults .....................***Timeout   1.01 sec
          Start  3: shard.compact_duplicate_keys
     3/11 Test  #3: shard.compact_duplicate_keys ..................   Passed    0.00 sec
          Start  4: shard.resolve_connection_refused_is_retried
     4/11 Test  #4: shard.resolve_connection_refused_is_retried ...   Passed    0.01 sec
          Start  5: shard.decode_without_locale
     5/11 Test  #5: shard.decode_without_locale ...................   Passed    0.00 sec
          Start  6: shard.publish_round_trip
     6/11 Test  #6: shard.publish_round_trip ......................   Passed    0.00 sec
          Start  7: shard.parse_with_defaults
     7/11 Test  #7: shard.parse_with_defaults .....................   Passed    0.00 sec
          Start  8: shard.expand_error_is_wrapped
     8/11 Test  #8: shard.expand_error_is_wrapped .................   Passed    0.01 sec
          Start  9: shard.trim_failure_is_logged
     9/11 Test  #9: shard.trim_failure_is_logged ..................   Passed    0.00 sec
          Start 10: shard.parse_in_order
    10/11 Test #10: shard.parse_in_order ..........................   Passed    0.00 sec
          Start 11: shard.split_duplicate_keys
    11/11 Test #11: shard.split_duplicate_keys ....................   Passed    0.01 sec

    91% tests passed, 1 tests failed out of 11

    Total Test time (real) =   1.09 sec

    The following tests FAILED:
    	  2 - shard.split_with_defaults (Timeout)
    Errors while running CTest
    Output from these tests are in: {{ws}}/build/Testing/Temporary/LastTest.log
    Use "--rerun-failed --output-on-failure" to re-run the failed cases verbosely.
- id: jobs-native-go-assert-equal
  origin: captured
  cause: code_error
  command: go test -v ./...
  log: |
    === RUN   TestApplyTwice
    --- PASS: TestApplyTwice (0.00s)
    === RUN   TestTrimDuplicateKeys
    2026/12/30 04:53:39 ERROR write failed: no space left on device (injected)
    --- PASS: TestTrimDuplicateKeys (0.00s)
    === RUN   TestEncodePermissionDenied
    --- PASS: TestEncodePermissionDenied (0.00s)
    === RUN   TestRotateDuplicateKeys
    --- PASS: TestRotateDuplicateKeys (0.00s)
    === RUN   TestIndexWithoutLocale
    --- PASS: TestIndexWithoutLocale (0.00s)
    === RUN   TestRestoreEmptyInput
    --- PASS: TestRestoreEmptyInput (0.00s)
    === RUN   TestSettleRoundTrip
    --- PASS: TestSettleRoundTrip (0.00s)
    === RUN   TestIndexEmptyInput
        expand_test.go:33: 
            	Error Trace:	{{ws}}/pkg/grid/expand_test.go:33
    »        	Error:      	Not equal: 
    »        	            	expected: 458
    »        	            	actual  : 60
            	Test:       	TestIndexEmptyInput
    »--- FAIL: TestIndexEmptyInput (0.00s)
    === RUN   TestExpandTwice
    --- PASS: TestExpandTwice (0.00s)
    === RUN   TestDispatchConnectionRefusedIsRetried
    --- PASS: TestDispatchConnectionRefusedIsRetried (0.00s)
    === RUN   TestIndexZeroLength
    --- PASS: TestIndexZeroLength (0.00s)
    === RUN   TestResolveUnicodeNames
    --- PASS: TestResolveUnicodeNames (0.00s)
    === RUN   TestRenderRoundTrip
    --- PASS: TestRenderRoundTrip (0.00s)
    === RUN   TestSplitFailureIsLogged
    --- PASS: TestSplitFailureIsLogged (0.00s)
    === RUN   TestEncodeDuplicateKeys
    --- PASS: TestEncodeDuplicateKeys (0.00s)
    FAIL
    FAIL	example.org/codec/frame/pkg/grid	0.018s
    === RUN   TestCompactFailsOnBadHeader
        replica_test.go:9: ERROR could not reach upstream: connection refused (attempt 1 of 3)
    --- PASS: TestCompactFailsOnBadHeader (0.00s)
    === RUN   TestPublishNestedValues
        replica_test.go:13: INFO worker started
    --- PASS: TestPublishNestedValues (0.00s)
    === RUN   TestRotateZeroLength
        replica_test.go:17: WARN deprecated option retries, use max_attempts
    --- PASS: TestRotateZeroLength (0.00s)
    PASS
    ok  	example.org/codec/frame/pkg/replica	0.013s
    === RUN   TestTrimRoundTrip
    --- PASS: TestTrimRoundTrip (0.00s)
    PASS
    ok  	example.org/codec/frame/pkg/voucher	0.009s
    FAIL
- id: jobs-native-go-assert-noerror
  origin: captured
  cause: code_error
  command: go test ./...
  log: |
    »--- FAIL: TestSplitKeepsComments (0.00s)
        flush_test.go:20: 
            	Error Trace:	{{ws}}/internal/badge/flush_test.go:20
    »        	Error:      	Received unexpected error:
    »        	            	flush feed: unknown field "turbine"
            	Test:       	TestSplitKeepsComments
    2026/12/30 04:53:41 WARN config file not found, using defaults
    FAIL
    FAIL	example.org/feed/turbine/internal/badge	0.008s
    ok  	example.org/feed/turbine/internal/catalog	0.006s
    ok  	example.org/feed/turbine/internal/invoice	0.003s
    ok  	example.org/feed/turbine/internal/queue	0.003s
    ok  	example.org/feed/turbine/internal/snapshot	0.010s
    ?   	example.org/feed/turbine/internal/tenant	[no test files]
    ok  	example.org/feed/turbine/internal/waypoint	0.008s
    FAIL
- id: jobs-native-go-build-type
  origin: captured
  cause: code_error
  command: go build -v ./...
  log: |
    example.org/manifest/courier/pkg/archive
    example.org/manifest/courier/pkg/ballot
    example.org/manifest/courier/pkg/gateway
    example.org/manifest/courier/pkg/feed
    example.org/manifest/courier/pkg/invoice
    example.org/manifest/courier/pkg/matrix
    example.org/manifest/courier/pkg/token
    example.org/manifest/courier/pkg/router
    # example.org/manifest/courier/pkg/router
    »pkg/router/router.go:3:8: "os" imported and not used
    pkg/router/router.go:7:22: declared and not used: unused
    pkg/router/router.go:7:42: cannot use Render(2) (value of type int) as string value in return statement
- id: jobs-native-go-env
  origin: captured
  cause: missing_env
  command: go test ./...
  log: |
    --- FAIL: TestResolveNestedValues (0.00s)
    »    compact_test.go:14: environment variable BITMAP_API_URL is not set
    2026/12/30 04:54:13 INFO applied 4 migrations
    2026/12/30 04:54:13 ERROR timeout after 50ms, giving up on slow peer
    2026/12/30 04:54:13 DEBUG cache miss
    2026/12/30 04:54:13 WARN open state.db: permission denied, falling back to memory
    FAIL
    FAIL	example.org/payout/archive/pkg/bitmap	0.017s
    ok  	example.org/payout/archive/pkg/bucket	0.008s
    ?   	example.org/payout/archive/pkg/courier	[no test files]
    ok  	example.org/payout/archive/pkg/cursor	0.028s
    ok  	example.org/payout/archive/pkg/lease	0.019s
    ok  	example.org/payout/archive/pkg/lexer	0.018s
    ok  	example.org/payout/archive/pkg/parcel	0.031s
    FAIL
- id: jobs-native-go-example
  origin: captured
  cause: code_error
  command: go test ./...
  log: |
    ok  	example.org/lease/ballot/pkg/forecast	0.011s
    »--- FAIL: ExampleRestore (0.00s)
    got:
    5
    want:
    224
    FAIL
    FAIL	example.org/lease/ballot/pkg/planner	0.007s
    ?   	example.org/lease/ballot/pkg/session	[no test files]
    ok  	example.org/lease/ballot/pkg/turbine	0.008s
    FAIL
- id: jobs-native-go-fmt
  origin: captured
  cause: code_error
  command: gofmt -d . | tee fmt.diff; test ! -s fmt.diff
  log: |
    »diff pkg/ballot/ballot.go.orig pkg/ballot/ballot.go
    --- pkg/ballot/ballot.go.orig
    +++ pkg/ballot/ballot.go
    @@ -3,11 +3,13 @@
     func Trim(n int) int { return n + 15 }
     
     type Schedule struct {
    -  ID int
    -  DisplayName string
    -}
    -
    -func clamp(a int)int{
    -    if a>547 {return 547}
    -    return a
    +	ID          int
    +	DisplayName string
    +}
    +
    +func clamp(a int) int {
    +	if a > 547 {
    +		return 547
    +	}
    +	return a
     }
- id: jobs-native-go-goroutine-panic
  origin: captured
  cause: code_error
  command: go test -v ./...
  log: |
    === RUN   TestScanConnectionRefusedIsRetried
    --- PASS: TestScanConnectionRefusedIsRetried (0.00s)
    === RUN   TestEncodeDuplicateKeys
    --- PASS: TestEncodeDuplicateKeys (0.00s)
    === RUN   TestTrimZeroLength
    --- PASS: TestTrimZeroLength (0.00s)
    === RUN   TestResolveDuplicateKeys
    --- PASS: TestResolveDuplicateKeys (0.00s)
    === RUN   TestMergeFailsOnBadHeader
        publish_test.go:22: WARN deprecated option retries, use max_attempts
    --- PASS: TestMergeFailsOnBadHeader (0.00s)
    === RUN   TestTrimPermissionDenied
    --- PASS: TestTrimPermissionDenied (0.00s)
    === RUN   TestParseZeroLength
    --- PASS: TestParseZeroLength (0.00s)
    === RUN   TestApplyInvalidToken
    --- PASS: TestApplyInvalidToken (0.00s)
    === RUN   TestMergeMissingFile
    --- PASS: TestMergeMissingFile (0.00s)
    === RUN   TestDecodeAfterTimeout
    --- PASS: TestDecodeAfterTimeout (0.00s)
    === RUN   TestSettleErrorIsWrapped
    --- PASS: TestSettleErrorIsWrapped (0.00s)
    === RUN   TestEncodeTwice
    »panic: send on closed channel

    goroutine 18 [running]:
    example.org/archive/lease/pkg/tenant.TestEncodeTwice.func1()
    	{{ws}}/pkg/tenant/publish_test.go:44 +0x1e
    created by example.org/archive/lease/pkg/tenant.TestEncodeTwice in goroutine 17
    	{{ws}}/pkg/tenant/publish_test.go:44 +0x65
    FAIL	example.org/archive/lease/pkg/tenant	0.009s
    FAIL
- id: jobs-native-go-got-want
  origin: captured
  cause: code_error
  command: go test -v ./...
  log: |
    === RUN   TestCompactAtBoundary
    --- PASS: TestCompactAtBoundary (0.00s)
    === RUN   TestEncodeNestedValues
    --- PASS: TestEncodeNestedValues (0.00s)
    === RUN   TestDispatchFailsOnBadHeader
        catalog_test.go:15: DEBUG cache miss
    --- PASS: TestDispatchFailsOnBadHeader (0.00s)
    PASS
    ok  	example.org/glyph/archive/pkg/catalog	0.012s
    === RUN   TestCompactKeepsComments
        profile_test.go:9: WARN config file not found, using defaults
    --- PASS: TestCompactKeepsComments (0.00s)
    === RUN   TestResolveFailureIsLogged
    --- PASS: TestResolveFailureIsLogged (0.00s)
    === RUN   TestLoadLargeBatch
    --- PASS: TestLoadLargeBatch (0.00s)
    === RUN   TestApplyInvalidToken
    --- PASS: TestApplyInvalidToken (0.00s)
    PASS
    ok  	example.org/glyph/archive/pkg/profile	0.008s
    === RUN   TestCompactUnicodeNames
    --- PASS: TestCompactUnicodeNames (0.00s)
    === RUN   TestSettleTwice
    --- PASS: TestSettleTwice (0.00s)
    === RUN   TestScanInOrder
    --- PASS: TestScanInOrder (0.00s)
    === RUN   TestRestoreDuplicateKeys
        load_test.go:18: INFO worker started
    --- PASS: TestRestoreDuplicateKeys (0.00s)
    === RUN   TestParseLargeBatch
    --- PASS: TestParseLargeBatch (0.00s)
    === RUN   TestLoadZeroLength
    --- PASS: TestLoadZeroLength (0.00s)
    === RUN   TestRestoreInOrder
    --- PASS: TestRestoreInOrder (0.00s)
    === RUN   TestParseWithoutLocale
    2026/12/30 04:53:19 INFO worker started
    --- PASS: TestParseWithoutLocale (0.00s)
    === RUN   TestRestoreTwice
        load_test.go:35: WARN config file not found, using defaults
    --- PASS: TestRestoreTwice (0.00s)
    === RUN   TestIndexWithDefaults
    »    load_test.go:39: Load(1) = 32, want 221
    »--- FAIL: TestIndexWithDefaults (0.00s)
    FAIL
    FAIL	example.org/glyph/archive/pkg/queue	0.010s
    FAIL
- id: jobs-native-go-index-panic
  origin: captured
  cause: code_error
  command: go test ./...
  log: |
    ok  	example.org/outbox/replica/pkg/dialect	0.011s
    ok  	example.org/outbox/replica/pkg/grid	0.007s
    2026/12/30 04:53:32 WARN open state.db: permission denied, falling back to memory
    »--- FAIL: TestEncodeUnicodeNames (0.00s)
    »panic: runtime error: index out of range [3] with length 3 [recovered, repanicked]

    goroutine 6 [running]:
    testing.tRunner.func1.2({0x5777e0, 0x155ac6b56090})
    	/usr/local/go/src/testing/testing.go:1974 +0x232
    testing.tRunner.func1()
    	/usr/local/go/src/testing/testing.go:1977 +0x349
    panic({0x5777e0?, 0x155ac6b56090?})
    	/usr/local/go/src/runtime/panic.go:860 +0x13a
    example.org/outbox/replica/pkg/ledger.last(...)
    	{{ws}}/pkg/ledger/ledger.go:5
    example.org/outbox/replica/pkg/ledger.TestEncodeUnicodeNames(0x155ac6bae248?)
    	{{ws}}/pkg/ledger/split_test.go:23 +0xa
    testing.tRunner(0x155ac6bae248, 0x5964c0)
    	/usr/local/go/src/testing/testing.go:2036 +0xea
    created by testing.(*T).Run in goroutine 1
    	/usr/local/go/src/testing/testing.go:2101 +0x4c5
    FAIL	example.org/outbox/replica/pkg/ledger	0.018s
    ok  	example.org/outbox/replica/pkg/router	0.012s
    ?   	example.org/outbox/replica/pkg/tenant	[no test files]
    ok  	example.org/outbox/replica/pkg/voucher	0.009s
    FAIL
- id: jobs-native-go-many-ok
  origin: captured
  cause: code_error
  command: go test ./...
  log: |
    ok  	example.org/profile/digest/internal/bitmap	0.009s
    ok  	example.org/profile/digest/internal/booking	0.015s
    ok  	example.org/profile/digest/internal/cache	0.020s
    ok  	example.org/profile/digest/internal/catalog	0.018s
    2026/12/30 04:53:23 ERROR write failed: no space left on device (injected)
    »--- FAIL: TestCompactRoundTrip (0.00s)
    »    index_test.go:36: expected 11 profiles after index, got 0
    FAIL
    FAIL	example.org/profile/digest/internal/cursor	0.028s
    ok  	example.org/profile/digest/internal/dialect	0.011s
    ?   	example.org/profile/digest/internal/glyph	[no test files]
    ok  	example.org/profile/digest/internal/matrix	0.020s
    ?   	example.org/profile/digest/internal/roster	[no test files]
    ok  	example.org/profile/digest/internal/shard	0.008s
    ok  	example.org/profile/digest/internal/turbine	0.008s
    FAIL
- id: jobs-native-go-map-panic
  origin: captured
  cause: code_error
  command: go test -short ./...
  log: |
    ?   	example.org/gateway/queue/internal/badge	[no test files]
    »--- FAIL: TestParseInvalidToken (0.00s)
    »panic: assignment to entry in nil map [recovered, repanicked]

    goroutine 20 [running]:
    testing.tRunner.func1.2({0x55c900, 0x6cee70})
    	/usr/local/go/src/testing/testing.go:1974 +0x232
    testing.tRunner.func1()
    	/usr/local/go/src/testing/testing.go:1977 +0x349
    panic({0x55c900?, 0x6cee70?})
    	/usr/local/go/src/runtime/panic.go:860 +0x13a
    example.org/gateway/queue/internal/cursor.TestParseInvalidToken(0x295fc937e248?)
    	{{ws}}/internal/cursor/apply_test.go:9 +0x28
    testing.tRunner(0x295fc937e248, 0x5953d8)
    	/usr/local/go/src/testing/testing.go:2036 +0xea
    created by testing.(*T).Run in goroutine 1
    	/usr/local/go/src/testing/testing.go:2101 +0x4c5
    FAIL	example.org/gateway/queue/internal/cursor	0.008s
    ok  	example.org/gateway/queue/internal/glyph	0.002s
    ok  	example.org/gateway/queue/internal/recipe	0.004s
    FAIL
- id: jobs-native-go-nil-panic
  origin: captured
  cause: code_error
  command: go test -v ./...
  log: |
    === RUN   TestFlushReturnsError
    --- PASS: TestFlushReturnsError (0.00s)
    === RUN   TestPublishErrorIsWrapped
    --- PASS: TestPublishErrorIsWrapped (0.00s)
    === RUN   TestApplyAtBoundary
    --- PASS: TestApplyAtBoundary (0.00s)
    === RUN   TestExpandDuplicateKeys
    2026/12/30 04:53:30 ERROR timeout after 50ms, giving up on slow peer
    --- PASS: TestExpandDuplicateKeys (0.00s)
    === RUN   TestRestoreTwice
    --- PASS: TestRestoreTwice (0.00s)
    === RUN   TestIndexWithDefaults
    »--- FAIL: TestIndexWithDefaults (0.00s)
    »panic: runtime error: invalid memory address or nil pointer dereference [recovered, repanicked]
    [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x5309c3]

    goroutine 23 [running]:
    testing.tRunner.func1.2({0x55d8a0, 0x6cfec0})
    	/usr/local/go/src/testing/testing.go:1974 +0x232
    testing.tRunner.func1()
    	/usr/local/go/src/testing/testing.go:1977 +0x349
    panic({0x55d8a0?, 0x6cfec0?})
    	/usr/local/go/src/runtime/panic.go:860 +0x13a
    example.org/ledger/digest/internal/grid.(*Ledger).Size(...)
    	{{ws}}/internal/grid/grid.go:6
    example.org/ledger/digest/internal/grid.TestIndexWithDefaults(0x10ea8a56d88?)
    	{{ws}}/internal/grid/scan_test.go:25 +0x3
    testing.tRunner(0x10ea8a56d88, 0x596488)
    	/usr/local/go/src/testing/testing.go:2036 +0xea
    created by testing.(*T).Run in goroutine 1
    	/usr/local/go/src/testing/testing.go:2101 +0x4c5
    FAIL	example.org/ledger/digest/internal/grid	0.022s
    === RUN   TestRenderConnectionRefusedIsRetried
    --- PASS: TestRenderConnectionRefusedIsRetried (0.00s)
    === RUN   TestRestorePermissionDenied
    --- PASS: TestRestorePermissionDenied (0.00s)
    PASS
    ok  	example.org/ledger/digest/internal/planner	0.015s
    FAIL
- id: jobs-native-go-pass-packages
  origin: captured
  cause: none
  command: go test ./...
  log: |
    ok  	example.org/courier/cache/pkg/catalog	0.006s
    ok  	example.org/courier/cache/pkg/channel	0.015s
    ?   	example.org/courier/cache/pkg/feed	[no test files]
    ok  	example.org/courier/cache/pkg/gateway	0.024s
    ok  	example.org/courier/cache/pkg/mesh	0.009s
    ok  	example.org/courier/cache/pkg/outbox	0.024s
    ok  	example.org/courier/cache/pkg/parcel	0.021s
    ok  	example.org/courier/cache/pkg/payout	0.019s
    ?   	example.org/courier/cache/pkg/replica	[no test files]
    ok  	example.org/courier/cache/pkg/ticket	0.015s
- id: jobs-native-go-pass-recover
  origin: captured
  cause: none
  command: go test -v ./...
  log: |
    === RUN   TestRestoreAtBoundary
    --- PASS: TestRestoreAtBoundary (0.00s)
    === RUN   TestResolveMissingFile
    --- PASS: TestResolveMissingFile (0.00s)
    === RUN   TestApplyNestedValues
    --- PASS: TestApplyNestedValues (0.00s)
    === RUN   TestResolvePermissionDenied
    --- PASS: TestResolvePermissionDenied (0.00s)
    === RUN   TestIndexAfterTimeout
    --- PASS: TestIndexAfterTimeout (0.00s)
    === RUN   TestResolveFailsOnBadHeader
    2026/12/30 04:54:22 FATAL simulated crash for the recovery test
    --- PASS: TestResolveFailsOnBadHeader (0.00s)
    === RUN   TestRestoreKeepsComments
        compact_test.go:29: WARN deprecated option retries, use max_attempts
    --- PASS: TestRestoreKeepsComments (0.00s)
    === RUN   TestTrimDuplicateKeys
    2026/12/30 04:54:22 recovered from panic: assignment to entry in nil map
    goroutine 10 [running]:
    runtime/debug.Stack()
    	/usr/local/go/src/runtime/debug/stack.go:26 +0x5e
    example.org/account/waypoint/pkg/token.TestTrimDuplicateKeys.func1()
    	{{ws}}/pkg/token/compact_test.go:33 +0x2b
    panic({0x55da00?, 0x6d0e70?})
    	/usr/local/go/src/runtime/panic.go:860 +0x13a
    example.org/account/waypoint/pkg/token.TestTrimDuplicateKeys(0x30f794ebb208?)
    	{{ws}}/pkg/token/compact_test.go:33 +0x3e
    testing.tRunner(0x30f794ebb208, 0x596720)
    	/usr/local/go/src/testing/testing.go:2036 +0xea
    created by testing.(*T).Run in goroutine 1
    	/usr/local/go/src/testing/testing.go:2101 +0x4c5
    --- PASS: TestTrimDuplicateKeys (0.00s)
    PASS
    ok  	example.org/account/waypoint/pkg/token	0.007s
- id: jobs-native-go-pass-skip
  origin: captured
  cause: none
  command: go test -v ./...
  log: |
    === RUN   TestExpandLargeBatch
    --- PASS: TestExpandLargeBatch (0.00s)
    === RUN   TestTrimKeepsComments
    --- PASS: TestTrimKeepsComments (0.00s)
    === RUN   TestSettleDuplicateKeys
    --- PASS: TestSettleDuplicateKeys (0.00s)
    === RUN   TestScanLeapYear
    --- PASS: TestScanLeapYear (0.00s)
    === RUN   TestSettleAfterTimeout
    --- PASS: TestSettleAfterTimeout (0.00s)
    === RUN   TestDecodeInOrder
    --- PASS: TestDecodeInOrder (0.00s)
    === RUN   TestRotateWithoutLocale
    --- PASS: TestRotateWithoutLocale (0.00s)
    === RUN   TestDispatchFailsOnBadHeader
    --- PASS: TestDispatchFailsOnBadHeader (0.00s)
    === RUN   TestApplyNestedValues
    --- PASS: TestApplyNestedValues (0.00s)
    === RUN   TestDispatchWithDefaults
    --- PASS: TestDispatchWithDefaults (0.00s)
    === RUN   TestDispatchTwice
    --- PASS: TestDispatchTwice (0.00s)
    === RUN   TestRenderReturnsError
    --- PASS: TestRenderReturnsError (0.00s)
    === RUN   TestRenderKeepsComments
    --- PASS: TestRenderKeepsComments (0.00s)
    === RUN   TestDispatchAfterTimeout
    --- PASS: TestDispatchAfterTimeout (0.00s)
    === RUN   TestMergeInvalidToken
    --- PASS: TestMergeInvalidToken (0.00s)
    === RUN   TestTrimZeroLength
    --- PASS: TestTrimZeroLength (0.00s)
    === RUN   TestParseConnectionRefusedIsRetried
        publish_test.go:57: skipping: CACHE_DSN is not set
    --- SKIP: TestParseConnectionRefusedIsRetried (0.00s)
    PASS
    ok  	example.org/voucher/quota/internal/cache	0.023s
    === RUN   TestParseReturnsError
    --- PASS: TestParseReturnsError (0.00s)
    === RUN   TestFlushConnectionRefusedIsRetried
        matrix_test.go:12: level=error msg=handler_failed err=context deadline exceeded
    --- PASS: TestFlushConnectionRefusedIsRetried (0.00s)
    === RUN   TestLoadDuplicateKeys
    --- PASS: TestLoadDuplicateKeys (0.00s)
    === RUN   TestIndexInOrder
    --- PASS: TestIndexInOrder (0.00s)
    PASS
    ok  	example.org/voucher/quota/internal/matrix	0.011s
- id: jobs-native-go-pass-subtests
  origin: captured
  cause: none
  command: go test -v ./...
  log: |
    === RUN   TestSplitWithDefaults
    --- PASS: TestSplitWithDefaults (0.00s)
    === RUN   TestIndexWithoutLocale
    --- PASS: TestIndexWithoutLocale (0.00s)
    === RUN   TestRenderLargeBatch
    --- PASS: TestRenderLargeBatch (0.00s)
    === RUN   TestPublishWithoutLocale
        trim_test.go:18: ERROR could not reach upstream: connection refused (attempt 1 of 3)
    --- PASS: TestPublishWithoutLocale (0.00s)
    === RUN   TestParseNestedValues
    --- PASS: TestParseNestedValues (0.00s)
    === RUN   TestSplitErrorIsWrapped
    --- PASS: TestSplitErrorIsWrapped (0.00s)
    === RUN   TestLoadZeroLength
    --- PASS: TestLoadZeroLength (0.00s)
    === RUN   TestMergeTwice
    --- PASS: TestMergeTwice (0.00s)
    === RUN   TestTrimPermissionDenied
    --- PASS: TestTrimPermissionDenied (0.00s)
    === RUN   TestScanTwice
        trim_test.go:37: FATAL simulated crash for the recovery test
    --- PASS: TestScanTwice (0.00s)
    === RUN   TestSettleUnicodeNames
    2026/12/30 04:54:30 error: invalid checksum, record skipped
    --- PASS: TestSettleUnicodeNames (0.00s)
    === RUN   TestDispatchTwice
    === RUN   TestDispatchTwice/error
        trim_test.go:45: got expected error: trim error: unexpected EOF
    === RUN   TestDispatchTwice/fail_fast
        trim_test.go:45: got expected error: trim fail fast: unexpected EOF
    === RUN   TestDispatchTwice/panic
        trim_test.go:45: got expected error: trim panic: unexpected EOF
    === RUN   TestDispatchTwice/FAILED_status
        trim_test.go:45: got expected error: trim FAILED status: unexpected EOF
    --- PASS: TestDispatchTwice (0.00s)
        --- PASS: TestDispatchTwice/error (0.00s)
        --- PASS: TestDispatchTwice/fail_fast (0.00s)
        --- PASS: TestDispatchTwice/panic (0.00s)
        --- PASS: TestDispatchTwice/FAILED_status (0.00s)
    === RUN   TestParseWithDefaults
        trim_test.go:49: ERROR timeout after 50ms, giving up on slow peer
    --- PASS: TestParseWithDefaults (0.00s)
    === RUN   TestTrimTwice
    2026/12/30 04:54:30 DEBUG cache miss
    --- PASS: TestTrimTwice (0.00s)
    PASS
    ok  	example.org/quota/matrix/pkg/invoice	0.012s
- id: jobs-native-go-pass-verbose
  origin: captured
  cause: none
  command: go test -v ./...
  log: |
    === RUN   TestScanMissingFile
    --- PASS: TestScanMissingFile (0.00s)
    === RUN   TestRotateTwice
    --- PASS: TestRotateTwice (0.00s)
    PASS
    ok  	example.org/bitmap/ballot/internal/booking	0.012s
    === RUN   TestTrimEmptyInput
    --- PASS: TestTrimEmptyInput (0.00s)
    === RUN   TestExpandConnectionRefusedIsRetried
        codec_test.go:12: ERROR authentication failed for user guest
    --- PASS: TestExpandConnectionRefusedIsRetried (0.00s)
    PASS
    ok  	example.org/bitmap/ballot/internal/codec	0.033s
    ?   	example.org/bitmap/ballot/internal/forecast	[no test files]
    === RUN   TestDispatchWithDefaults
    --- PASS: TestDispatchWithDefaults (0.00s)
    === RUN   TestRenderErrorIsWrapped
        trim_test.go:12: WARN config file not found, using defaults
    --- PASS: TestRenderErrorIsWrapped (0.00s)
    === RUN   TestEncodeFailureIsLogged
    --- PASS: TestEncodeFailureIsLogged (0.00s)
    === RUN   TestExpandWithoutLocale
    --- PASS: TestExpandWithoutLocale (0.00s)
    === RUN   TestEncodeEmptyInput
    --- PASS: TestEncodeEmptyInput (0.00s)
    === RUN   TestEncodeKeepsComments
    --- PASS: TestEncodeKeepsComments (0.00s)
    === RUN   TestMergeUnicodeNames
    --- PASS: TestMergeUnicodeNames (0.00s)
    === RUN   TestParseFailsOnBadHeader
    --- PASS: TestParseFailsOnBadHeader (0.00s)
    === RUN   TestFlushAfterTimeout
    --- PASS: TestFlushAfterTimeout (0.00s)
    === RUN   TestApplyRoundTrip
    --- PASS: TestApplyRoundTrip (0.00s)
    === RUN   TestIndexKeepsComments
    --- PASS: TestIndexKeepsComments (0.00s)
    === RUN   TestRenderRoundTrip
    2026/12/30 04:54:21 DEBUG cache miss
    --- PASS: TestRenderRoundTrip (0.00s)
    === RUN   TestDecodeFailsOnBadHeader
    2026/12/30 04:54:21 FATAL simulated crash for the recovery test
    --- PASS: TestDecodeFailsOnBadHeader (0.00s)
    === RUN   TestSettleAtBoundary
    2026/12/30 04:54:21 ERROR authentication failed for user guest
    --- PASS: TestSettleAtBoundary (0.00s)
    === RUN   TestMergeInOrder
    2026/12/30 04:54:21 WARN config file not found, using defaults
    --- PASS: TestMergeInOrder (0.00s)
    PASS
    ok  	example.org/bitmap/ballot/internal/journal	0.019s
- id: jobs-native-go-program
  origin: captured
  cause: missing_command
  command: go test -v ./...
  log: |
    === RUN   TestLoadLeapYear
    --- PASS: TestLoadLeapYear (0.00s)
    === RUN   TestRestoreErrorIsWrapped
    --- PASS: TestRestoreErrorIsWrapped (0.00s)
    === RUN   TestResolveInOrder
    2026/12/30 04:54:18 WARN config file not found, using defaults
    --- PASS: TestResolveInOrder (0.00s)
    === RUN   TestFlushPermissionDenied
    --- PASS: TestFlushPermissionDenied (0.00s)
    === RUN   TestIndexLargeBatch
    --- PASS: TestIndexLargeBatch (0.00s)
    === RUN   TestRotateFailureIsLogged
    »    trim_test.go:26: generate stubs: exec: "protoc": executable file not found in $PATH
    --- FAIL: TestRotateFailureIsLogged (0.00s)
    === RUN   TestPublishPermissionDenied
    --- PASS: TestPublishPermissionDenied (0.00s)
    === RUN   TestApplyZeroLength
    --- PASS: TestApplyZeroLength (0.00s)
    FAIL
    FAIL	example.org/voucher/sensor/internal/basket	0.033s
    FAIL
  fix:
  - sudo apt-get install -y protobuf-compiler
- id: jobs-native-go-refused
  origin: captured
  cause: service_not_ready
  command: go test -v ./...
  log: |
    === RUN   TestSplitTwice
    --- PASS: TestSplitTwice (0.00s)
    PASS
    ok  	example.org/matrix/journal/pkg/dialect	0.035s
    === RUN   TestRotateInOrder
    --- PASS: TestRotateInOrder (0.00s)
    === RUN   TestFlushWithoutLocale
    --- PASS: TestFlushWithoutLocale (0.00s)
    PASS
    ok  	example.org/matrix/journal/pkg/router	0.019s
    === RUN   TestPublishMissingFile
    --- PASS: TestPublishMissingFile (0.00s)
    === RUN   TestExpandLargeBatch
    2026/12/30 04:54:11 WARN open state.db: permission denied, falling back to memory
    --- PASS: TestExpandLargeBatch (0.00s)
    === RUN   TestFlushLeapYear
        dispatch_test.go:17: WARN config file not found, using defaults
    --- PASS: TestFlushLeapYear (0.00s)
    === RUN   TestResolveInvalidToken
    2026/12/30 04:54:11 error: invalid checksum, record skipped
    --- PASS: TestResolveInvalidToken (0.00s)
    === RUN   TestEncodeRoundTrip
    --- PASS: TestEncodeRoundTrip (0.00s)
    === RUN   TestExpandFailureIsLogged
    --- PASS: TestExpandFailureIsLogged (0.00s)
    === RUN   TestLoadRoundTrip
    --- PASS: TestLoadRoundTrip (0.00s)
    === RUN   TestScanTwice
        dispatch_test.go:34: WARN config file not found, using defaults
    --- PASS: TestScanTwice (0.00s)
    === RUN   TestApplyPermissionDenied
    --- PASS: TestApplyPermissionDenied (0.00s)
    === RUN   TestApplyTwice
    --- PASS: TestApplyTwice (0.00s)
    === RUN   TestMergeNegativeOffset
    2026/12/30 04:54:11 FATAL simulated crash for the recovery test
    --- PASS: TestMergeNegativeOffset (0.00s)
    === RUN   TestSettleMissingFile
    --- PASS: TestSettleMissingFile (0.00s)
    === RUN   TestTrimNestedValues
    --- PASS: TestTrimNestedValues (0.00s)
    === RUN   TestRestoreTwice
    2026/12/30 04:54:11 WARN config file not found, using defaults
    --- PASS: TestRestoreTwice (0.00s)
    === RUN   TestMergeAfterTimeout
    --- PASS: TestMergeAfterTimeout (0.00s)
    === RUN   TestSplitAfterTimeout
    »    dispatch_test.go:61: connect to redis: dial tcp 127.0.0.1:46379: connect: connection refused
    --- FAIL: TestSplitAfterTimeout (0.00s)
    FAIL
    FAIL	example.org/matrix/journal/pkg/turbine	0.023s
    FAIL
  fix:
  - sudo service redis-server start
  - wait 127.0.0.1:46379
- id: jobs-native-go-subtests-quiet
  origin: captured
  cause: code_error
  command: go test -count=1 ./...
  log: |
    ok  	example.org/manifest/sprite/pkg/basket	0.004s
    ok  	example.org/manifest/sprite/pkg/digest	0.027s
    ok  	example.org/manifest/sprite/pkg/frame	0.009s
    2026/12/30 04:53:28 ERROR authentication failed for user guest
    --- FAIL: TestPublishDuplicateKeys (0.00s)
    »    --- FAIL: TestPublishDuplicateKeys/dst_gap (0.00s)
    »        rotate_test.go:29: Rotate() error = <nil>, wantErr true
    FAIL
    FAIL	example.org/manifest/sprite/pkg/schedule	0.005s
    ok  	example.org/manifest/sprite/pkg/tariff	0.008s
    ?   	example.org/manifest/sprite/pkg/voucher	[no test files]
    FAIL
- id: jobs-native-go-subtests
  origin: captured
  cause: code_error
  command: go test -v ./...
  log: |
    === RUN   TestMergeAtBoundary
    2026/12/30 04:53:26 DEBUG cache miss
    --- PASS: TestMergeAtBoundary (0.00s)
    === RUN   TestDispatchLeapYear
        rotate_test.go:13: INFO applied 4 migrations
    --- PASS: TestDispatchLeapYear (0.00s)
    === RUN   TestResolveReturnsError
    === RUN   TestResolveReturnsError/plain
    === RUN   TestResolveReturnsError/error_case
    === RUN   TestResolveReturnsError/trailing_slash
    »    rotate_test.go:17: path mismatch: got "/lease//", want "/lease/"
    === RUN   TestResolveReturnsError/failed_lookup
    === RUN   TestResolveReturnsError/empty
    --- FAIL: TestResolveReturnsError (0.00s)
        --- PASS: TestResolveReturnsError/plain (0.00s)
        --- PASS: TestResolveReturnsError/error_case (0.00s)
    »    --- FAIL: TestResolveReturnsError/trailing_slash (0.00s)
        --- PASS: TestResolveReturnsError/failed_lookup (0.00s)
        --- PASS: TestResolveReturnsError/empty (0.00s)
    === RUN   TestEncodeLargeBatch
    --- PASS: TestEncodeLargeBatch (0.00s)
    === RUN   TestIndexEmptyInput
    --- PASS: TestIndexEmptyInput (0.00s)
    === RUN   TestRotateErrorIsWrapped
    --- PASS: TestRotateErrorIsWrapped (0.00s)
    === RUN   TestResolveErrorIsWrapped
    2026/12/30 04:53:26 FATAL simulated crash for the recovery test
    --- PASS: TestResolveErrorIsWrapped (0.00s)
    === RUN   TestIndexPermissionDenied
        rotate_test.go:34: INFO worker started
    --- PASS: TestIndexPermissionDenied (0.00s)
    === RUN   TestSplitTwice
    --- PASS: TestSplitTwice (0.00s)
    === RUN   TestSettleNestedValues
    2026/12/30 04:53:26 ERROR authentication failed for user guest
    --- PASS: TestSettleNestedValues (0.00s)
    === RUN   TestSettleFailsOnBadHeader
    --- PASS: TestSettleFailsOnBadHeader (0.00s)
    === RUN   TestRenderAtBoundary
    --- PASS: TestRenderAtBoundary (0.00s)
    === RUN   TestExpandFailsOnBadHeader
    --- PASS: TestExpandFailsOnBadHeader (0.00s)
    === RUN   TestDecodeWithoutLocale
    2026/12/30 04:53:26 ERROR authentication failed for user guest
    --- PASS: TestDecodeWithoutLocale (0.00s)
    === RUN   TestRotateReturnsError
    --- PASS: TestRotateReturnsError (0.00s)
    === RUN   TestExpandAtBoundary
    --- PASS: TestExpandAtBoundary (0.00s)
    FAIL
    FAIL	example.org/lease/gateway/internal/packet	0.008s
    FAIL
- id: jobs-native-go-test-args
  origin: captured
  cause: code_error
  command: go test -v ./...
  log: |
    === RUN   TestEncodeLeapYear
    --- PASS: TestEncodeLeapYear (0.00s)
    === RUN   TestPublishWithDefaults
    2026/12/30 04:53:51 error: invalid checksum, record skipped
    --- PASS: TestPublishWithDefaults (0.00s)
    === RUN   TestFlushInOrder
    2026/12/30 04:53:51 INFO worker started
    --- PASS: TestFlushInOrder (0.00s)
    === RUN   TestDispatchDuplicateKeys
    2026/12/30 04:53:51 WARN config file not found, using defaults
    --- PASS: TestDispatchDuplicateKeys (0.00s)
    PASS
    ok  	example.org/ledger/router/pkg/digest	0.008s
    ?   	example.org/ledger/router/pkg/planner	[no test files]
    # example.org/ledger/router/pkg/token [example.org/ledger/router/pkg/token.test]
    »pkg/token/publish_test.go:30:13: too many arguments in call to Publish
    	have (number, string)
    	want (int)
    === RUN   TestIndexDuplicateKeys
    --- PASS: TestIndexDuplicateKeys (0.00s)
    PASS
    ok  	example.org/ledger/router/pkg/playlist	0.021s
    FAIL	example.org/ledger/router/pkg/token [build failed]
    === RUN   TestLoadUnicodeNames
        webhook_test.go:9: ERROR request failed status=503 retry=true
    --- PASS: TestLoadUnicodeNames (0.00s)
    === RUN   TestRotateLeapYear
    2026/12/30 04:53:52 WARN open state.db: permission denied, falling back to memory
    --- PASS: TestRotateLeapYear (0.00s)
    PASS
    ok  	example.org/ledger/router/pkg/webhook	0.025s
    FAIL
- id: jobs-native-go-timeout
  origin: captured
  cause: code_error
  command: go test -v -timeout 1s ./...
  log: |
    === RUN   TestRotateReturnsError
    --- PASS: TestRotateReturnsError (0.00s)
    === RUN   TestSettleWithoutLocale
    --- PASS: TestSettleWithoutLocale (0.00s)
    === RUN   TestScanInOrder
    --- PASS: TestScanInOrder (0.00s)
    === RUN   TestTrimNestedValues
    --- PASS: TestTrimNestedValues (0.00s)
    === RUN   TestRenderAfterTimeout
        settle_test.go:22: ERROR authentication failed for user guest
    --- PASS: TestRenderAfterTimeout (0.00s)
    === RUN   TestIndexEmptyInput
    --- PASS: TestIndexEmptyInput (0.00s)
    === RUN   TestApplyMissingFile
    --- PASS: TestApplyMissingFile (0.00s)
    === RUN   TestDecodeEmptyInput
    --- PASS: TestDecodeEmptyInput (0.00s)
    === RUN   TestDispatchWithoutLocale
    2026/12/30 04:53:43 INFO applied 4 migrations
    --- PASS: TestDispatchWithoutLocale (0.00s)
    === RUN   TestSettleWithDefaults
    --- PASS: TestSettleWithDefaults (0.00s)
    === RUN   TestEncodeKeepsComments
    --- PASS: TestEncodeKeepsComments (0.00s)
    === RUN   TestRotateRoundTrip
    --- PASS: TestRotateRoundTrip (0.00s)
    === RUN   TestFlushZeroLength
    --- PASS: TestFlushZeroLength (0.00s)
    === RUN   TestScanWithDefaults
    --- PASS: TestScanWithDefaults (0.00s)
    === RUN   TestDecodeInOrder
    »panic: test timed out after 1s
    	running tests:
    »		TestDecodeInOrder (1s)

    goroutine 5 [running]:
    testing.(*M).startAlarm.func1()
    	/usr/local/go/src/testing/testing.go:2802 +0x354
    created by time.goFunc
    	/usr/local/go/src/time/sleep.go:215 +0x2d

    goroutine 1 [chan receive]:
    testing.(*T).Run(0x116e9f2d6008, {0x58b585?, 0x0?}, 0x596578)
    	/usr/local/go/src/testing/testing.go:2109 +0x4e5
    testing.runTests.func1(0x116e9f2d6008)
    	/usr/local/go/src/testing/testing.go:2585 +0x3e
    testing.tRunner(0x116e9f2d6008, 0x116e9f28ac58)
    	/usr/local/go/src/testing/testing.go:2036 +0xea
    testing.runTests({0x58d969, 0x18}, {0x591222, 0x24}, 0x116e9f290318, {0x6d6e00, 0x13, 0x13}, {0xc2c54176339fd00e, 0x3ba21984, ...})
    	/usr/local/go/src/testing/testing.go:2583 +0x505
    testing.(*M).Run(0x116e9f28e820)
    	/usr/local/go/src/testing/testing.go:2443 +0x6ac
    main.main()
    	_testmain.go:82 +0x9b

    goroutine 32 [sync.Mutex.Lock]:
    internal/sync.runtime_SemacquireMutex(0x27?, 0x55?, 0x754?)
    	/usr/local/go/src/runtime/sema.go:95 +0x25
    internal/sync.(*Mutex).lockSlow(0x116e9f282258)
    	/usr/local/go/src/internal/sync/mutex.go:149 +0x15d
    internal/sync.(*Mutex).Lock(...)
    	/usr/local/go/src/internal/sync/mutex.go:70
    sync.(*Mutex).Lock(...)
    	/usr/local/go/src/sync/mutex.go:46
    example.org/codec/sensor/pkg/profile.TestDecodeInOrder(0x116e9f2e8248?)
    	{{ws}}/pkg/profile/settle_test.go:54 +0x5d
    testing.tRunner(0x116e9f2e8248, 0x596578)
    	/usr/local/go/src/testing/testing.go:2036 +0xea
    created by testing.(*T).Run in goroutine 1
    	/usr/local/go/src/testing/testing.go:2101 +0x4c5
    FAIL	example.org/codec/sensor/pkg/profile	1.015s
    FAIL
- id: jobs-native-go-undefined
  origin: captured
  cause: code_error
  command: go test ./...
  log: |
    ok  	example.org/mesh/badge/pkg/beacon	0.009s
    ok  	example.org/mesh/badge/pkg/dialect	0.014s
    ?   	example.org/mesh/badge/pkg/parcel	[no test files]
    ok  	example.org/mesh/badge/pkg/payout	0.012s
    # example.org/mesh/badge/pkg/roster [example.org/mesh/badge/pkg/roster.test]
    »pkg/roster/roster.go:5:25: undefined: newMesh
    pkg/roster/roster.go:5:37: undefined: defaultMerge
    ok  	example.org/mesh/badge/pkg/playlist	0.011s
    FAIL	example.org/mesh/badge/pkg/roster [build failed]
    ok  	example.org/mesh/badge/pkg/router	0.018s
    ?   	example.org/mesh/badge/pkg/shard	[no test files]
    ok  	example.org/mesh/badge/pkg/ticket	0.003s
    FAIL
- id: jobs-native-go-version
  origin: captured
  cause: runtime_version
  command: go version; go test ./...
  log: |
    go version go1.26.3 linux/amd64
    »go: go.mod requires go >= 1.40 (running go 1.26.3; GOTOOLCHAIN=local)
- id: jobs-native-go-vet-in-test
  origin: captured
  cause: code_error
  command: go test ./...
  log: |
    ok  	example.org/catalog/schedule/internal/cursor	0.018s
    ok  	example.org/catalog/schedule/internal/digest	0.020s
    ok  	example.org/catalog/schedule/internal/gateway	0.016s
    ?   	example.org/catalog/schedule/internal/mesh	[no test files]
    ok  	example.org/catalog/schedule/internal/packet	0.024s
    # example.org/catalog/schedule/internal/parcel
    # [example.org/catalog/schedule/internal/parcel]
    »internal/parcel/scan_test.go:12:21: (*testing.common).Logf format %s reads arg #2, but call has 1 arg
    FAIL	example.org/catalog/schedule/internal/parcel [build failed]
    ok  	example.org/catalog/schedule/internal/playlist	0.009s
    FAIL
- id: jobs-native-go-vet-printf
  origin: captured
  cause: code_error
  command: go vet ./...
  log: |
    »internal/roster/roster.go:8:35: fmt.Printf format %d has arg s of wrong type string
    internal/roster/roster.go:9:11: cp passes lock by value: sync.Mutex
- id: jobs-native-gtest-equal
  origin: captured
  cause: code_error
  command: ./build/outbox_tests
  log: |
    Running main() from ./googletest/src/gtest_main.cc
    [==========] Running 18 tests from 1 test suite.
    [----------] Global test environment set-up.
    [----------] 18 tests from OutboxTest
    [ RUN      ] OutboxTest.EncodeFailureIsLogged
    WARN config file not found, using defaults
    [       OK ] OutboxTest.EncodeFailureIsLogged (0 ms)
    [ RUN      ] OutboxTest.FlushRoundTrip
    [       OK ] OutboxTest.FlushRoundTrip (0 ms)
    [ RUN      ] OutboxTest.DecodeInvalidToken
    [       OK ] OutboxTest.DecodeInvalidToken (0 ms)
    [ RUN      ] OutboxTest.FlushFailureIsLogged
    [       OK ] OutboxTest.FlushFailureIsLogged (0 ms)
    [ RUN      ] OutboxTest.MergeErrorIsWrapped
    [       OK ] OutboxTest.MergeErrorIsWrapped (0 ms)
    [ RUN      ] OutboxTest.EncodeEmptyInput
    [       OK ] OutboxTest.EncodeEmptyInput (0 ms)
    [ RUN      ] OutboxTest.LoadInvalidToken
    INFO applied 4 migrations
    [       OK ] OutboxTest.LoadInvalidToken (0 ms)
    [ RUN      ] OutboxTest.ResolveAtBoundary
    [       OK ] OutboxTest.ResolveAtBoundary (0 ms)
    [ RUN      ] OutboxTest.RestoreNegativeOffset
    [       OK ] OutboxTest.RestoreNegativeOffset (0 ms)
    [ RUN      ] OutboxTest.RotateRoundTrip
    [       OK ] OutboxTest.RotateRoundTrip (0 ms)
    [ RUN      ] OutboxTest.EncodeKeepsComments
    [       OK ] OutboxTest.EncodeKeepsComments (0 ms)
    [ RUN      ] OutboxTest.RenderFailureIsLogged
    »{{ws}}/test/outbox_test.cc:14: Failure
    »Expected equality of these values:
      mesh_size
        Which is: 57
      833
    »[  FAILED  ] OutboxTest.RenderFailureIsLogged (0 ms)
    [ RUN      ] OutboxTest.ExpandZeroLength
    [       OK ] OutboxTest.ExpandZeroLength (0 ms)
    [ RUN      ] OutboxTest.FlushLeapYear
    [       OK ] OutboxTest.FlushLeapYear (0 ms)
    [ RUN      ] OutboxTest.MergeEmptyInput
    [       OK ] OutboxTest.MergeEmptyInput (0 ms)
    [ RUN      ] OutboxTest.EncodeAtBoundary
    [       OK ] OutboxTest.EncodeAtBoundary (0 ms)
    [ RUN      ] OutboxTest.DispatchConnectionRefusedIsRetried
    [       OK ] OutboxTest.DispatchConnectionRefusedIsRetried (0 ms)
    [ RUN      ] OutboxTest.CompactErrorIsWrapped
    [       OK ] OutboxTest.CompactErrorIsWrapped (0 ms)
    [----------] 18 tests from OutboxTest (0 ms total)

    [----------] Global test environment tear-down
    [==========] 18 tests from 1 test suite ran. (12 ms total)
    [  PASSED  ] 17 tests.
    [  FAILED  ] 1 test, listed below:
    [  FAILED  ] OutboxTest.RenderFailureIsLogged

     1 FAILED TEST
- id: jobs-native-gtest-pass
  origin: captured
  cause: none
  command: ./build/beacon_tests
  log: |
    Running main() from ./googletest/src/gtest_main.cc
    [==========] Running 12 tests from 1 test suite.
    [----------] Global test environment set-up.
    [----------] 12 tests from BeaconTest
    [ RUN      ] BeaconTest.SettleZeroLength
    error: invalid checksum, record skipped
    [       OK ] BeaconTest.SettleZeroLength (0 ms)
    [ RUN      ] BeaconTest.ScanNestedValues
    [       OK ] BeaconTest.ScanNestedValues (0 ms)
    [ RUN      ] BeaconTest.ApplyAfterTimeout
    {{ws}}/test/beacon_test.cc:5: Skipped
    no GPU device found
    [  SKIPPED ] BeaconTest.ApplyAfterTimeout (0 ms)
    [ RUN      ] BeaconTest.ScanNegativeOffset
    level=error msg=handler_failed err=context deadline exceeded
    [       OK ] BeaconTest.ScanNegativeOffset (0 ms)
    [ RUN      ] BeaconTest.RotateWithoutLocale
    [       OK ] BeaconTest.RotateWithoutLocale (0 ms)
    [ RUN      ] BeaconTest.RenderZeroLength
    ERROR write failed: no space left on device (injected)
    [       OK ] BeaconTest.RenderZeroLength (0 ms)
    [ RUN      ] BeaconTest.IndexLeapYear
    [       OK ] BeaconTest.IndexLeapYear (0 ms)
    [ RUN      ] BeaconTest.SplitZeroLength
    level=error msg=handler_failed err=context deadline exceeded
    [       OK ] BeaconTest.SplitZeroLength (0 ms)
    [ RUN      ] BeaconTest.FlushRoundTrip
    error: invalid checksum, record skipped
    [       OK ] BeaconTest.FlushRoundTrip (0 ms)
    [ RUN      ] BeaconTest.CompactErrorIsWrapped
    [       OK ] BeaconTest.CompactErrorIsWrapped (0 ms)
    [ RUN      ] BeaconTest.SettleNegativeOffset
    INFO applied 4 migrations
    [       OK ] BeaconTest.SettleNegativeOffset (0 ms)
    [ RUN      ] BeaconTest.LoadInOrder
    ERROR write failed: no space left on device (injected)
    [       OK ] BeaconTest.LoadInOrder (0 ms)
    [----------] 12 tests from BeaconTest (1 ms total)

    [----------] Global test environment tear-down
    [==========] 12 tests from 1 test suite ran. (5 ms total)
    [  PASSED  ] 11 tests.
    [  SKIPPED ] 1 test, listed below:
    [  SKIPPED ] BeaconTest.ApplyAfterTimeout
- id: jobs-native-gtest-throw
  origin: captured
  cause: code_error
  command: ./build/invoice_tests
  log: |
    Running main() from ./googletest/src/gtest_main.cc
    [==========] Running 15 tests from 1 test suite.
    [----------] Global test environment set-up.
    [----------] 15 tests from InvoiceTest
    [ RUN      ] InvoiceTest.ParseErrorIsWrapped
    [       OK ] InvoiceTest.ParseErrorIsWrapped (0 ms)
    [ RUN      ] InvoiceTest.ExpandZeroLength
    [       OK ] InvoiceTest.ExpandZeroLength (0 ms)
    [ RUN      ] InvoiceTest.ResolveRoundTrip
    [       OK ] InvoiceTest.ResolveRoundTrip (0 ms)
    [ RUN      ] InvoiceTest.ApplyAtBoundary
    WARN config file not found, using defaults
    [       OK ] InvoiceTest.ApplyAtBoundary (0 ms)
    [ RUN      ] InvoiceTest.DecodeZeroLength
    unknown file: Failure
    »C++ exception with description "vector::_M_range_check: __n (which is 59) >= this->size() (which is 0)" thrown in the test body.
    »[  FAILED  ] InvoiceTest.DecodeZeroLength (0 ms)
    [ RUN      ] InvoiceTest.RenderDuplicateKeys
    [       OK ] InvoiceTest.RenderDuplicateKeys (0 ms)
    [ RUN      ] InvoiceTest.LoadWithDefaults
    [       OK ] InvoiceTest.LoadWithDefaults (0 ms)
    [ RUN      ] InvoiceTest.RenderNegativeOffset
    ERROR timeout after 50ms, giving up on slow peer
    [       OK ] InvoiceTest.RenderNegativeOffset (0 ms)
    [ RUN      ] InvoiceTest.ScanEmptyInput
    [       OK ] InvoiceTest.ScanEmptyInput (0 ms)
    [ RUN      ] InvoiceTest.FlushWithDefaults
    DEBUG cache miss
    [       OK ] InvoiceTest.FlushWithDefaults (0 ms)
    [ RUN      ] InvoiceTest.CompactReturnsError
    [       OK ] InvoiceTest.CompactReturnsError (0 ms)
    [ RUN      ] InvoiceTest.DispatchInOrder
    INFO worker started
    [       OK ] InvoiceTest.DispatchInOrder (0 ms)
    [ RUN      ] InvoiceTest.RestoreLargeBatch
    [       OK ] InvoiceTest.RestoreLargeBatch (0 ms)
    [ RUN      ] InvoiceTest.SplitInvalidToken
    [       OK ] InvoiceTest.SplitInvalidToken (0 ms)
    [ RUN      ] InvoiceTest.ApplyFailsOnBadHeader
    [       OK ] InvoiceTest.ApplyFailsOnBadHeader (0 ms)
    [----------] 15 tests from InvoiceTest (3 ms total)

    [----------] Global test environment tear-down
    [==========] 15 tests from 1 test suite ran. (9 ms total)
    [  PASSED  ] 14 tests.
    [  FAILED  ] 1 test, listed below:
    [  FAILED  ] InvoiceTest.DecodeZeroLength

     1 FAILED TEST
- id: jobs-native-gtest-true
  origin: captured
  cause: code_error
  command: ./build/catalog_tests
  log: |
    Running main() from ./googletest/src/gtest_main.cc
    [==========] Running 8 tests from 1 test suite.
    [----------] Global test environment set-up.
    [----------] 8 tests from CatalogTest
    [ RUN      ] CatalogTest.ApplyFailsOnBadHeader
    ERROR authentication failed for user guest
    [       OK ] CatalogTest.ApplyFailsOnBadHeader (0 ms)
    [ RUN      ] CatalogTest.SplitErrorIsWrapped
    »{{ws}}/test/catalog_test.cc:4: Failure
    »Value of: planner.empty()
      Actual: false
    Expected: true
    »[  FAILED  ] CatalogTest.SplitErrorIsWrapped (0 ms)
    [ RUN      ] CatalogTest.TrimReturnsError
    DEBUG cache miss
    [       OK ] CatalogTest.TrimReturnsError (0 ms)
    [ RUN      ] CatalogTest.EncodeLeapYear
    [       OK ] CatalogTest.EncodeLeapYear (0 ms)
    [ RUN      ] CatalogTest.RotateMissingFile
    [       OK ] CatalogTest.RotateMissingFile (0 ms)
    [ RUN      ] CatalogTest.RenderPermissionDenied
    [       OK ] CatalogTest.RenderPermissionDenied (0 ms)
    [ RUN      ] CatalogTest.RotateDuplicateKeys
    [       OK ] CatalogTest.RotateDuplicateKeys (0 ms)
    [ RUN      ] CatalogTest.RenderWithoutLocale
    [       OK ] CatalogTest.RenderWithoutLocale (0 ms)
    [----------] 8 tests from CatalogTest (0 ms total)

    [----------] Global test environment tear-down
    [==========] 8 tests from 1 test suite ran. (0 ms total)
    [  PASSED  ] 7 tests.
    [  FAILED  ] 1 test, listed below:
    [  FAILED  ] CatalogTest.SplitErrorIsWrapped

     1 FAILED TEST
- id: jobs-native-make-asan-free
  origin: captured
  cause: code_error
  command: make -j2 check
  log: |
    g++ -Wall -Wextra -g -fsanitize=address -c src/replica.cpp -o src/replica.o
    g++ -Wall -Wextra -g -fsanitize=address -c src/schedule.cpp -o src/schedule.o
    src/schedule.cpp: In function ‘int pick_schedule(int)’:
    src/schedule.cpp:3:14: warning: this statement may fall through [-Wimplicit-fallthrough=]
        3 |     case 1: k++;
          |             ~^~
    src/schedule.cpp:4:5: note: here
        4 |     case 2: return k;
          |     ^~~~
    g++ -Wall -Wextra -g -fsanitize=address -c src/ticket.cpp -o src/ticket.o
    g++ -Wall -Wextra -g -fsanitize=address -c src/voucher.cpp -o src/voucher.o
    src/voucher.cpp: In function ‘int on_error_voucher(int)’:
    src/voucher.cpp:2:9: warning: unused variable ‘unused’ [-Wunused-variable]
        2 |     int unused;
          |         ^~~~~~
    src/ticket.cpp: In function ‘int pick_ticket(int)’:
    src/ticket.cpp:3:14: warning: this statement may fall through [-Wimplicit-fallthrough=]
        3 |     case 1: k++;
          |             ~^~
    src/ticket.cpp:4:5: note: here
        4 |     case 2: return k;
          |     ^~~~
    g++ -Wall -Wextra -g -fsanitize=address -c src/main.cpp -o src/main.o
    g++ -Wall -Wextra -g -fsanitize=address -o courier src/replica.o src/schedule.o src/ticket.o src/voucher.o src/main.o 
    ./courier
    encode_invalid_token ... ok
    resolve_missing_file ... ok
    WARN config file not found, using defaults
    dispatch_negative_offset ... ok
    error: invalid checksum, record skipped
    decode_after_timeout ... ok
    encode_fails_on_bad_header ... ok
    publish_returns_error ... ok
    render_nested_values ... ok
    settle_zero_length ... ok
    parse_missing_file ... ok
    running load_missing_file
    =================================================================
    »==17369==ERROR: AddressSanitizer: heap-use-after-free on address 0x60f000000044 at pc 0x55e515c22272 bp 0x7ffc99212270 sp 0x7ffc99212268
    READ of size 4 at 0x60f000000044 thread T0
        #0 0x55e515c22271 in replica_resolve(int) src/replica.cpp:4
        #1 0x55e515c22415 in main src/main.cpp:15
        #2 0x7f7762e45249 in __libc_start_call_main ../sysdeps/nptl/libc_start_call_main.h:58
        #3 0x7f7762e45304 in __libc_start_main_impl ../csu/libc-start.c:360
        #4 0x55e515c22120 in _start ({{ws}}/courier+0x1120)

    0x60f000000044 is located 4 bytes inside of 168-byte region [0x60f000000040,0x60f0000000e8)
    freed by thread T0 here:
        #0 0x7f77630ba038 in operator delete[](void*) ../../../../src/libsanitizer/asan/asan_new_delete.cpp:155
        #1 0x55e515c22236 in replica_resolve(int) src/replica.cpp:3
        #2 0x55e515c22415 in main src/main.cpp:15
        #3 0x7f7762e45249 in __libc_start_call_main ../sysdeps/nptl/libc_start_call_main.h:58

    previously allocated by thread T0 here:
        #0 0x7f77630b9628 in operator new[](unsigned long) ../../../../src/libsanitizer/asan/asan_new_delete.cpp:98
        #1 0x55e515c22213 in replica_resolve(int) src/replica.cpp:2
        #2 0x55e515c22415 in main src/main.cpp:15
        #3 0x7f7762e45249 in __libc_start_call_main ../sysdeps/nptl/libc_start_call_main.h:58

    »SUMMARY: AddressSanitizer: heap-use-after-free src/replica.cpp:4 in replica_resolve(int)
    Shadow bytes around the buggy address:
      0x0c1e7fff7fb0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
      0x0c1e7fff7fc0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
      0x0c1e7fff7fd0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
      0x0c1e7fff7fe0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
      0x0c1e7fff7ff0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
    =>0x0c1e7fff8000: fa fa fa fa fa fa fa fa[fd]fd fd fd fd fd fd fd
      0x0c1e7fff8010: fd fd fd fd fd fd fd fd fd fd fd fd fd fa fa fa
      0x0c1e7fff8020: fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa
      0x0c1e7fff8030: fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa
      0x0c1e7fff8040: fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa
      0x0c1e7fff8050: fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa
    Shadow byte legend (one shadow byte represents 8 application bytes):
      Addressable:           00
      Partially addressable: 01 02 03 04 05 06 07 
      Heap left redzone:       fa
      Freed heap region:       fd
      Stack left redzone:      f1
      Stack mid redzone:       f2
      Stack right redzone:     f3
      Stack after return:      f5
      Stack use after scope:   f8
      Global redzone:          f9
      Global init order:       f6
      Poisoned by user:        f7
      Container overflow:      fc
      Array cookie:            ac
      Intra object redzone:    bb
      ASan internal:           fe
      Left alloca redzone:     ca
      Right alloca redzone:    cb
    ==17369==ABORTING
    make: *** [Makefile:6: check] Error 1
- id: jobs-native-make-asan-heap
  origin: captured
  cause: code_error
  command: make -j2 check
  log: |
    gcc -Wall -Wextra -g -fsanitize=address -c src/account.c -o src/account.o
    gcc -Wall -Wextra -g -fsanitize=address -c src/catalog.c -o src/catalog.o
    src/account.c: In function ‘cmp_account’:
    src/account.c:2:14: warning: comparison of integer expressions of different signedness: ‘int’ and ‘unsigned int’ [-Wsign-compare]
        2 |     return a < b;
          |              ^
    gcc -Wall -Wextra -g -fsanitize=address -c src/forecast.c -o src/forecast.o
    src/forecast.c: In function ‘cb_forecast’:
    src/forecast.c:1:31: warning: unused parameter ‘ctx’ [-Wunused-parameter]
        1 | int cb_forecast(int fd, void *ctx) {
          |                         ~~~~~~^~~
    gcc -Wall -Wextra -g -fsanitize=address -c src/ledger.c -o src/ledger.o
    gcc -Wall -Wextra -g -fsanitize=address -c src/queue.c -o src/queue.o
    gcc -Wall -Wextra -g -fsanitize=address -c src/recipe.c -o src/recipe.o
    gcc -Wall -Wextra -g -fsanitize=address -c src/main.c -o src/main.o
    gcc -Wall -Wextra -g -fsanitize=address -o roster src/account.o src/catalog.o src/forecast.o src/ledger.o src/queue.o src/recipe.o src/main.o 
    ./roster
    merge_permission_denied ... ok
    DEBUG cache miss
    parse_error_is_wrapped ... ok
    DEBUG cache miss
    load_empty_input ... ok
    split_at_boundary ... ok
    ERROR authentication failed for user guest
    load_without_locale ... ok
    dispatch_nested_values ... ok
    resolve_large_batch ... ok
    expand_duplicate_keys ... ok
    error: invalid checksum, record skipped
    encode_keeps_comments ... ok
    level=error msg=handler_failed err=context deadline exceeded
    split_twice ... ok
    merge_round_trip ... ok
    running expand_leap_year
    =================================================================
    »==17340==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x603000000060 at pc 0x55bee4c2f2ce bp 0x7ffc8a39c2d0 sp 0x7ffc8a39c2c8
    WRITE of size 4 at 0x603000000060 thread T0
        #0 0x55bee4c2f2cd in recipe_scan src/recipe.c:4
        #1 0x55bee4c2f446 in main src/main.c:17
        #2 0x7fbc18245249 in __libc_start_call_main ../sysdeps/nptl/libc_start_call_main.h:58
        #3 0x7fbc18245304 in __libc_start_main_impl ../csu/libc-start.c:360
        #4 0x55bee4c2f100 in _start ({{ws}}/roster+0x1100)

    0x603000000060 is located 0 bytes to the right of 32-byte region [0x603000000040,0x603000000060)
    allocated by thread T0 here:
        #0 0x7fbc184b89cf in __interceptor_malloc ../../../../src/libsanitizer/asan/asan_malloc_linux.cpp:69
        #1 0x55bee4c2f27d in recipe_scan src/recipe.c:3
        #2 0x55bee4c2f446 in main src/main.c:17
        #3 0x7fbc18245249 in __libc_start_call_main ../sysdeps/nptl/libc_start_call_main.h:58

    »SUMMARY: AddressSanitizer: heap-buffer-overflow src/recipe.c:4 in recipe_scan
    Shadow bytes around the buggy address:
      0x0c067fff7fb0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
      0x0c067fff7fc0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
      0x0c067fff7fd0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
      0x0c067fff7fe0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
      0x0c067fff7ff0: 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
    =>0x0c067fff8000: fa fa 00 00 00 fa fa fa 00 00 00 00[fa]fa fa fa
      0x0c067fff8010: fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa
      0x0c067fff8020: fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa
      0x0c067fff8030: fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa
      0x0c067fff8040: fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa
      0x0c067fff8050: fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa fa
    Shadow byte legend (one shadow byte represents 8 application bytes):
      Addressable:           00
      Partially addressable: 01 02 03 04 05 06 07 
      Heap left redzone:       fa
      Freed heap region:       fd
      Stack left redzone:      f1
      Stack mid redzone:       f2
      Stack right redzone:     f3
      Stack after return:      f5
      Stack use after scope:   f8
      Global redzone:          f9
      Global init order:       f6
      Poisoned by user:        f7
      Container overflow:      fc
      Array cookie:            ac
      Intra object redzone:    bb
      ASan internal:           fe
      Left alloca redzone:     ca
      Right alloca redzone:    cb
    ==17340==ABORTING
    make: *** [Makefile:6: check] Error 1
- id: jobs-native-make-assert
  origin: captured
  cause: code_error
  command: make -j2 check
  log: |
    gcc -Wall -Wextra -g  -c src/channel.c -o src/channel.o
    gcc -Wall -Wextra -g  -c src/forecast.c -o src/forecast.o
    src/forecast.c:1:12: warning: ‘failed_forecast’ defined but not used [-Wunused-function]
        1 | static int failed_forecast(void) {
          |            ^~~~~~~~~~~~~~~
    src/channel.c: In function ‘cb_channel’:
    src/channel.c:1:30: warning: unused parameter ‘ctx’ [-Wunused-parameter]
        1 | int cb_channel(int fd, void *ctx) {
          |                        ~~~~~~^~~
    gcc -Wall -Wextra -g  -c src/packet.c -o src/packet.o
    gcc -Wall -Wextra -g  -c src/planner.c -o src/planner.o
    src/packet.c:1:12: warning: ‘failed_packet’ defined but not used [-Wunused-function]
        1 | static int failed_packet(void) {
          |            ^~~~~~~~~~~~~
    gcc -Wall -Wextra -g  -c src/queue.c -o src/queue.o
    gcc -Wall -Wextra -g  -c src/quota.c -o src/quota.o
    src/quota.c:1:12: warning: ‘failed_quota’ defined but not used [-Wunused-function]
        1 | static int failed_quota(void) {
          |            ^~~~~~~~~~~~
    gcc -Wall -Wextra -g  -c src/main.c -o src/main.o
    gcc -Wall -Wextra -g  -o parcel src/channel.o src/forecast.o src/packet.o src/planner.o src/queue.o src/quota.o src/main.o 
    ./parcel
    WARN config file not found, using defaults
    load_nested_values ... ok
    ERROR write failed: no space left on device (injected)
    merge_missing_file ... ok
    ERROR timeout after 50ms, giving up on slow peer
    settle_in_order ... ok
    index_negative_offset ... ok
    scan_in_order ... ok
    decode_zero_length ... ok
    trim_connection_refused_is_retried ... ok
    INFO worker started
    encode_empty_input ... ok
    index_duplicate_keys ... ok
    ERROR timeout after 50ms, giving up on slow peer
    decode_unicode_names ... ok
    render_connection_refused_is_retried ... ok
    FATAL simulated crash for the recovery test
    scan_after_timeout ... ok
    scan_empty_input ... ok
    apply_nested_values ... ok
    apply_in_order ... ok
    scan_returns_error ... ok
    compact_unicode_names ... ok
    rotate_failure_is_logged ... ok
    running resolve_keeps_comments
    »parcel: src/planner.c:2: planner_restore: Assertion `len % 2 == 0' failed.
    make: *** [Makefile:6: check] Aborted
- id: jobs-native-make-deleted
  origin: captured
  cause: code_error
  command: make -j2
  log: |
    g++ -Wall -Wextra -g  -c src/badge.cpp -o src/badge.o
    g++ -Wall -Wextra -g  -c src/parcel.cpp -o src/parcel.o
    src/badge.cpp: In function ‘int cb_badge(int, void*)’:
    src/badge.cpp:1:28: warning: unused parameter ‘ctx’ [-Wunused-parameter]
        1 | int cb_badge(int fd, void *ctx) {
          |                      ~~~~~~^~~
    src/parcel.cpp: In function ‘int cmp_parcel(int, unsigned int)’:
    src/parcel.cpp:2:14: warning: comparison of integer expressions of different signedness: ‘int’ and ‘unsigned int’ [-Wsign-compare]
        2 |     return a < b;
          |            ~~^~~
    g++ -Wall -Wextra -g  -c src/router.cpp -o src/router.o
    src/router.cpp: In function ‘int cb_router(int, void*)’:
    src/router.cpp:1:29: warning: unused parameter ‘ctx’ [-Wunused-parameter]
        1 | int cb_router(int fd, void *ctx) {
          |                       ~~~~~~^~~
    g++ -Wall -Wextra -g  -c src/session.cpp -o src/session.o
    g++ -Wall -Wextra -g  -c src/snapshot.cpp -o src/snapshot.o
    src/snapshot.cpp: In function ‘int pick_snapshot(int)’:
    src/snapshot.cpp:3:14: warning: this statement may fall through [-Wimplicit-fallthrough=]
        3 |     case 1: k++;
          |             ~^~
    src/snapshot.cpp:4:5: note: here
        4 |     case 2: return k;
          |     ^~~~
    g++ -Wall -Wextra -g  -c src/voucher.cpp -o src/voucher.o
    src/voucher.cpp: In function ‘int on_error_voucher(int)’:
    src/voucher.cpp:2:9: warning: unused variable ‘unused’ [-Wunused-variable]
        2 |     int unused;
          |         ^~~~~~
    g++ -Wall -Wextra -g  -c src/main.cpp -o src/main.o
    src/session.cpp: In function ‘void parse(std::unique_ptr<Lease>)’:
    »src/session.cpp:5:9: error: use of deleted function ‘std::unique_ptr<_Tp, _Dp>::unique_ptr(const std::unique_ptr<_Tp, _Dp>&) [with _Tp = Lease; _Dp = std::default_delete<Lease>]’
        5 |     take(p);
          |     ~~~~^~~
    In file included from /usr/include/c++/12/memory:76,
                     from src/session.cpp:1:
    /usr/include/c++/12/bits/unique_ptr.h:514:7: note: declared here
      514 |       unique_ptr(const unique_ptr&) = delete;
          |       ^~~~~~~~~~
    src/session.cpp:3:11: note:   initializing argument 1 of ‘void take(std::unique_ptr<Lease>)’
        3 | void take(std::unique_ptr<Lease>);
          |           ^~~~~~~~~~~~~~~~~~~~~~
    make: *** [Makefile:4: src/session.o] Error 1
- id: jobs-native-make-header
  origin: captured
  cause: missing_system_library
  command: make -j2
  log: |
    gcc -Wall -Wextra -g  -c src/gateway.c -o src/gateway.o
    gcc -Wall -Wextra -g  -c src/payout.c -o src/payout.o
    src/gateway.c: In function ‘cb_gateway’:
    »src/payout.c:1:10: fatal error: pcap/pcap.h: No such file or directory
        1 | #include <pcap/pcap.h>
          |          ^~~~~~~~~~~~~
    compilation terminated.
    make: *** [Makefile:4: src/payout.o] Error 1
    make: *** Waiting for unfinished jobs....
    src/gateway.c:1:30: warning: unused parameter ‘ctx’ [-Wunused-parameter]
        1 | int cb_gateway(int fd, void *ctx) {
          |                        ~~~~~~^~~
  fix:
  - sudo apt-get install -y libpcap-dev
- id: jobs-native-make-library
  origin: captured
  cause: missing_system_library
  command: make -j2
  log: |
    gcc -Wall -Wextra -g  -c src/account.c -o src/account.o
    gcc -Wall -Wextra -g  -c src/cache.c -o src/cache.o
    src/cache.c: In function ‘on_error_cache’:
    src/cache.c:2:9: warning: unused variable ‘unused’ [-Wunused-variable]
        2 |     int unused;
          |         ^~~~~~
    gcc -Wall -Wextra -g  -c src/parcel.c -o src/parcel.o
    gcc -Wall -Wextra -g  -c src/profile.c -o src/profile.o
    gcc -Wall -Wextra -g  -c src/replica.c -o src/replica.o
    src/replica.c: In function ‘on_error_replica’:
    src/replica.c:2:9: warning: unused variable ‘unused’ [-Wunused-variable]
        2 |     int unused;
          |         ^~~~~~
    src/profile.c: In function ‘pick_profile’:
    src/profile.c:3:14: warning: this statement may fall through [-Wimplicit-fallthrough=]
        3 |     case 1: k++;
          |             ~^~
    src/profile.c:4:5: note: here
        4 |     case 2: return k;
          |     ^~~~
    gcc -Wall -Wextra -g  -c src/tenant.c -o src/tenant.o
    src/tenant.c: In function ‘pick_tenant’:
    src/tenant.c:3:14: warning: this statement may fall through [-Wimplicit-fallthrough=]
        3 |     case 1: k++;
          |             ~^~
    src/tenant.c:4:5: note: here
        4 |     case 2: return k;
          |     ^~~~
    gcc -Wall -Wextra -g  -c src/main.c -o src/main.o
    gcc -Wall -Wextra -g  -o matrix src/account.o src/cache.o src/parcel.o src/profile.o src/replica.o src/tenant.o src/main.o -lsnappy
    »/usr/bin/ld: cannot find -lsnappy: No such file or directory
    collect2: error: ld returned 1 exit status
    make: *** [Makefile:2: matrix] Error 1
  fix:
  - sudo apt-get install -y libsnappy-dev
- id: jobs-native-make-pass-warnings
  origin: captured
  cause: none
  command: make -j2 check
  log: |
    gcc -Wall -Wextra -g  -c src/bucket.c -o src/bucket.o
    gcc -Wall -Wextra -g  -c src/forecast.c -o src/forecast.o
    src/bucket.c: In function ‘cmp_bucket’:
    src/bucket.c:2:14: warning: comparison of integer expressions of different signedness: ‘int’ and ‘unsigned int’ [-Wsign-compare]
        2 |     return a < b;
          |              ^
    gcc -Wall -Wextra -g  -c src/ledger.c -o src/ledger.o
    src/ledger.c: In function ‘cb_ledger’:
    src/ledger.c:1:29: warning: unused parameter ‘ctx’ [-Wunused-parameter]
        1 | int cb_ledger(int fd, void *ctx) {
          |                       ~~~~~~^~~
    gcc -Wall -Wextra -g  -c src/parcel.c -o src/parcel.o
    gcc -Wall -Wextra -g  -c src/waypoint.c -o src/waypoint.o
    src/waypoint.c: In function ‘waypoint_load’:
    src/waypoint.c:1:36: warning: unused variable ‘failed’ [-Wunused-variable]
        1 | int waypoint_load(int error) { int failed; return error; }
          |                                    ^~~~~~
    gcc -Wall -Wextra -g  -c src/main.c -o src/main.o
    gcc -Wall -Wextra -g  -o queue src/bucket.o src/forecast.o src/ledger.o src/parcel.o src/waypoint.o src/main.o 
    ./queue
    decode_empty_input ... ok
    ERROR could not reach upstream: connection refused (attempt 1 of 3)
    encode_unicode_names ... ok
    render_at_boundary ... ok
    apply_fails_on_bad_header ... ok
    compact_duplicate_keys ... ok
    level=error msg=handler_failed err=context deadline exceeded
    flush_negative_offset ... ok
    INFO applied 4 migrations
    decode_zero_length ... ok
    render_failure_is_logged ... ok
    resolve_round_trip ... ok
    settle_keeps_comments ... ok
    decode_keeps_comments ... ok
    load_round_trip ... ok
    level=error msg=handler_failed err=context deadline exceeded
    load_zero_length ... ok
    error: invalid checksum, record skipped
    parse_without_locale ... ok
    INFO applied 4 migrations
    scan_failure_is_logged ... ok
    settle_empty_input ... ok
    running resolve_without_locale
- id: jobs-native-make-segv
  origin: captured
  cause: code_error
  command: make -j2 check
  log: |
    gcc -Wall -Wextra -g  -c src/cache.c -o src/cache.o
    gcc -Wall -Wextra -g  -c src/courier.c -o src/courier.o
    src/cache.c: In function ‘on_error_cache’:
    src/cache.c:2:9: warning: unused variable ‘unused’ [-Wunused-variable]
        2 |     int unused;
          |         ^~~~~~
    src/courier.c: In function ‘cb_courier’:
    src/courier.c:1:30: warning: unused parameter ‘ctx’ [-Wunused-parameter]
        1 | int cb_courier(int fd, void *ctx) {
          |                        ~~~~~~^~~
    gcc -Wall -Wextra -g  -c src/feed.c -o src/feed.o
    gcc -Wall -Wextra -g  -c src/roster.c -o src/roster.o
    gcc -Wall -Wextra -g  -c src/schedule.c -o src/schedule.o
    gcc -Wall -Wextra -g  -c src/main.c -o src/main.o
    gcc -Wall -Wextra -g  -o badge src/cache.o src/courier.o src/feed.o src/roster.o src/schedule.o src/main.o 
    ./badge
    merge_duplicate_keys ... ok
    rotate_unicode_names ... ok
    ERROR authentication failed for user guest
    merge_permission_denied ... ok
    rotate_zero_length ... ok
    restore_large_batch ... ok
    running rotate_in_order
    »make: *** [Makefile:6: check] Segmentation fault
- id: jobs-native-make-terminate
  origin: captured
  cause: code_error
  command: make -j2 check
  log: |
    g++ -Wall -Wextra -g  -c src/forecast.cpp -o src/forecast.o
    g++ -Wall -Wextra -g  -c src/grid.cpp -o src/grid.o
    src/grid.cpp: In function ‘int cmp_grid(int, unsigned int)’:
    src/grid.cpp:2:14: warning: comparison of integer expressions of different signedness: ‘int’ and ‘unsigned int’ [-Wsign-compare]
        2 |     return a < b;
          |            ~~^~~
    g++ -Wall -Wextra -g  -c src/matrix.cpp -o src/matrix.o
    g++ -Wall -Wextra -g  -c src/payout.cpp -o src/payout.o
    g++ -Wall -Wextra -g  -c src/main.cpp -o src/main.o
    g++ -Wall -Wextra -g  -o digest src/forecast.o src/grid.o src/matrix.o src/payout.o src/main.o 
    ./digest
    DEBUG cache miss
    rotate_permission_denied ... ok
    ERROR authentication failed for user guest
    index_zero_length ... ok
    INFO worker started
    compact_nested_values ... ok
    settle_twice ... ok
    FATAL simulated crash for the recovery test
    flush_empty_input ... ok
    dispatch_negative_offset ... ok
    rotate_twice ... ok
    publish_connection_refused_is_retried ... ok
    render_large_batch ... ok
    compact_duplicate_keys ... ok
    index_failure_is_logged ... ok
    parse_unicode_names ... ok
    restore_invalid_token ... ok
    flush_permission_denied ... ok
    restore_in_order ... ok
    running resolve_in_order
    »terminate called after throwing an instance of 'std::out_of_range'
    »  what():  roster id 820
    make: *** [Makefile:6: check] Aborted
- id: jobs-native-make-ubsan
  origin: captured
  cause: code_error
  command: make -j2 check
  log: |
    gcc -Wall -Wextra -g -fsanitize=undefined -fno-sanitize-recover=all -c src/account.c -o src/account.o
    gcc -Wall -Wextra -g -fsanitize=undefined -fno-sanitize-recover=all -c src/beacon.c -o src/beacon.o
    gcc -Wall -Wextra -g -fsanitize=undefined -fno-sanitize-recover=all -c src/codec.c -o src/codec.o
    gcc -Wall -Wextra -g -fsanitize=undefined -fno-sanitize-recover=all -c src/cursor.c -o src/cursor.o
    src/cursor.c: In function ‘cb_cursor’:
    src/cursor.c:1:29: warning: unused parameter ‘ctx’ [-Wunused-parameter]
        1 | int cb_cursor(int fd, void *ctx) {
          |                       ~~~~~~^~~
    gcc -Wall -Wextra -g -fsanitize=undefined -fno-sanitize-recover=all -c src/gateway.c -o src/gateway.o
    gcc -Wall -Wextra -g -fsanitize=undefined -fno-sanitize-recover=all -c src/waypoint.c -o src/waypoint.o
    src/gateway.c:1:12: warning: ‘failed_gateway’ defined but not used [-Wunused-function]
        1 | static int failed_gateway(void) {
          |            ^~~~~~~~~~~~~~
    gcc -Wall -Wextra -g -fsanitize=undefined -fno-sanitize-recover=all -c src/main.c -o src/main.o
    gcc -Wall -Wextra -g -fsanitize=undefined -fno-sanitize-recover=all -o manifest src/account.o src/beacon.o src/codec.o src/cursor.o src/gateway.o src/waypoint.o src/main.o 
    ./manifest
    render_error_is_wrapped ... ok
    INFO applied 4 migrations
    decode_unicode_names ... ok
    ERROR timeout after 50ms, giving up on slow peer
    load_negative_offset ... ok
    apply_unicode_names ... ok
    decode_round_trip ... ok
    scan_without_locale ... ok
    running split_returns_error
    »src/codec.c:2:14: runtime error: signed integer overflow: 13 + 2147483647 cannot be represented in type 'int'
    make: *** [Makefile:6: check] Error 1
- id: jobs-native-make-undeclared
  origin: captured
  cause: code_error
  command: make -j2
  log: |
    gcc -Wall -Wextra -g  -c src/ballot.c -o src/ballot.o
    gcc -Wall -Wextra -g  -c src/cursor.c -o src/cursor.o
    gcc -Wall -Wextra -g  -c src/mesh.c -o src/mesh.o
    gcc -Wall -Wextra -g  -c src/planner.c -o src/planner.o
    src/planner.c: In function ‘planner_apply’:
    src/mesh.c:1:12: warning: ‘failed_mesh’ defined but not used [-Wunused-function]
        1 | static int failed_mesh(void) {
          |            ^~~~~~~~~~~
    »src/planner.c:2:16: error: ‘PLANNER_MAX’ undeclared (first use in this function)
        2 |     return n * PLANNER_MAX + tariff_len;
          |                ^~~~~~~~~~~
    src/planner.c:2:16: note: each undeclared identifier is reported only once for each function it appears in
    src/planner.c:2:30: error: ‘tariff_len’ undeclared (first use in this function)
        2 |     return n * PLANNER_MAX + tariff_len;
          |                              ^~~~~~~~~~
    src/planner.c:3:1: warning: control reaches end of non-void function [-Wreturn-type]
        3 | }
          | ^
    make: *** [Makefile:4: src/planner.o] Error 1
    make: *** Waiting for unfinished jobs....
- id: jobs-native-make-undefined-ref
  origin: captured
  cause: code_error
  command: make -j2
  log: |
    gcc -Wall -Wextra -g  -c src/basket.c -o src/basket.o
    gcc -Wall -Wextra -g  -c src/grid.c -o src/grid.o
    src/basket.c:1:12: warning: ‘failed_basket’ defined but not used [-Wunused-function]
        1 | static int failed_basket(void) {
          |            ^~~~~~~~~~~~~
    gcc -Wall -Wextra -g  -c src/journal.c -o src/journal.o
    gcc -Wall -Wextra -g  -c src/payout.c -o src/payout.o
    src/journal.c: In function ‘cmp_journal’:
    src/journal.c:2:14: warning: comparison of integer expressions of different signedness: ‘int’ and ‘unsigned int’ [-Wsign-compare]
        2 |     return a < b;
          |              ^
    gcc -Wall -Wextra -g  -c src/raster.c -o src/raster.o
    src/payout.c:1:12: warning: ‘failed_payout’ defined but not used [-Wunused-function]
        1 | static int failed_payout(void) {
          |            ^~~~~~~~~~~~~
    gcc -Wall -Wextra -g  -c src/sprite.c -o src/sprite.o
    gcc -Wall -Wextra -g  -c src/main.c -o src/main.o
    gcc -Wall -Wextra -g  -o mesh src/basket.o src/grid.o src/journal.o src/payout.o src/raster.o src/sprite.o src/main.o 
    /usr/bin/ld: src/raster.o: in function `raster_decode':
    »{{ws}}/src/raster.c:2: undefined reference to `cursor_open'
    collect2: error: ld returned 1 exit status
    make: *** [Makefile:2: mesh] Error 1
- id: jobs-native-make-werror-format
  origin: captured
  cause: code_error
  command: make -j2
  log: |
    gcc -Wall -Wextra -g -Werror=format -c src/gateway.c -o src/gateway.o
    gcc -Wall -Wextra -g -Werror=format -c src/mesh.c -o src/mesh.o
    src/gateway.c:1:12: warning: ‘failed_gateway’ defined but not used [-Wunused-function]
        1 | static int failed_gateway(void) {
          |            ^~~~~~~~~~~~~~
    src/mesh.c:1:12: warning: ‘failed_mesh’ defined but not used [-Wunused-function]
        1 | static int failed_mesh(void) {
          |            ^~~~~~~~~~~
    gcc -Wall -Wextra -g -Werror=format -c src/outbox.c -o src/outbox.o
    gcc -Wall -Wextra -g -Werror=format -c src/profile.c -o src/profile.o
    src/profile.c:1:12: warning: ‘failed_profile’ defined but not used [-Wunused-function]
        1 | static int failed_profile(void) {
          |            ^~~~~~~~~~~~~~
    src/outbox.c: In function ‘outbox_load’:
    »src/outbox.c:3:14: error: format ‘%s’ expects argument of type ‘char *’, but argument 2 has type ‘long int’ [-Werror=format=]
        3 |     printf("%s", n);
          |             ~^   ~
          |              |   |
          |              |   long int
          |              char *
          |             %ld
    gcc -Wall -Wextra -g -Werror=format -c src/roster.c -o src/roster.o
    cc1: some warnings being treated as errors
    make: *** [Makefile:4: src/outbox.o] Error 1
    make: *** Waiting for unfinished jobs....
    src/roster.c: In function ‘cb_roster’:
    src/roster.c:1:29: warning: unused parameter ‘ctx’ [-Wunused-parameter]
        1 | int cb_roster(int fd, void *ctx) {
          |                       ~~~~~~^~~
- id: jobs-native-meson-dependency
  origin: captured
  cause: missing_system_library
  command: meson setup build && meson compile -C build
  log: |
    The Meson build system
    Version: 1.0.1
    Source dir: {{ws}}
    Build dir: {{ws}}/build
    Build type: native build
    Project name: snapshot
    Project version: undefined
    C compiler for the host machine: cc (gcc 12.2.0 "cc (Debian 12.2.0-14+deb12u1) 12.2.0")
    C linker for the host machine: cc ld.bfd 2.40
    Host machine cpu family: x86_64
    Host machine cpu: x86_64
    Found pkg-config: /usr/bin/pkg-config (1.8.1)
    Found CMake: /usr/bin/cmake (3.25.1)
    Run-time dependency libusb-1.0 found: NO (tried pkgconfig and cmake)

    »meson.build:2:0: ERROR: Dependency "libusb-1.0" not found, tried pkgconfig and cmake

    A full log can be found at {{ws}}/build/meson-logs/meson-log.txt
  fix:
  - sudo apt-get install -y libusb-1.0-0-dev
- id: jobs-native-meson-pass-expected
  origin: captured
  cause: none
  command: meson test -C build --print-errorlogs
  log: |
    ninja: no work to do.
    ninja: Entering directory `{{ws}}/build'
    [1/2] Compiling C object beacon_test.p/tests_beacon_test.c.o
    [2/2] Linking target beacon_test
     1/12 rotate_duplicate_keys   OK              0.04s
     2/12 scan_round_trip         OK              0.05s
     3/12 dispatch_empty_input    OK              0.06s
     4/12 index_returns_error     OK              0.05s
     5/12 merge_after_timeout     OK              0.05s
     6/12 restore_round_trip      OK              0.05s
     7/12 decode_leap_year        OK              0.04s
     8/12 publish_duplicate_keys  OK              0.05s
     9/12 render_nested_values    EXPECTEDFAIL    0.06s   exit status 1
    10/12 publish_negative_offset OK              0.05s
    11/12 merge_with_defaults     OK              0.04s
    12/12 apply_permission_denied OK              0.02s

    Ok:                 11  
    Expected Fail:      1   
    Fail:               0   
    Unexpected Pass:    0   
    Skipped:            0   
    Timeout:            0   

    Full log written to {{ws}}/build/meson-logs/testlog.txt
- id: jobs-native-meson-pass-optional
  origin: captured
  cause: none
  command: meson setup build && meson compile -C build
  log: |
    The Meson build system
    Version: 1.0.1
    Source dir: {{ws}}
    Build dir: {{ws}}/build
    Build type: native build
    Project name: cache
    Project version: undefined
    C compiler for the host machine: cc (gcc 12.2.0 "cc (Debian 12.2.0-14+deb12u1) 12.2.0")
    C linker for the host machine: cc ld.bfd 2.40
    Host machine cpu family: x86_64
    Host machine cpu: x86_64
    Found pkg-config: /usr/bin/pkg-config (1.8.1)
    Found CMake: /usr/bin/cmake (3.25.1)
    Run-time dependency libsystemd found: NO (tried pkgconfig and cmake)
    Has header "windows.h" : NO 
    Program sphinx-build found: NO
    Build targets in project: 1

    Found ninja-1.11.1 at /usr/bin/ninja
    ninja: Entering directory `{{ws}}/build'
    [1/6] Compiling C object cache.p/src_feed.c.o
    [2/6] Compiling C object cache.p/src_basket.c.o
    [3/6] Compiling C object cache.p/src_sensor.c.o
    ../src/sensor.c:1:12: warning: ‘failed_sensor’ defined but not used [-Wunused-function]
        1 | static int failed_sensor(void) {
          |            ^~~~~~~~~~~~~
    [4/6] Compiling C object cache.p/src_voucher.c.o
    ../src/voucher.c: In function ‘cmp_voucher’:
    ../src/voucher.c:2:14: warning: comparison of integer expressions of different signedness: ‘int’ and ‘unsigned int’ [-Wsign-compare]
        2 |     return a < b;
          |              ^
    [5/6] Compiling C object cache.p/src_main.c.o
    [6/6] Linking target cache
    INFO: autodetecting backend as ninja
    INFO: calculating backend command to run: /usr/bin/ninja -C {{ws}}/build
- id: jobs-native-meson-private
  origin: captured
  cause: code_error
  command: meson setup build && meson compile -C build
  log: |
    The Meson build system
    Version: 1.0.1
    Source dir: {{ws}}
    Build dir: {{ws}}/build
    Build type: native build
    Project name: grid
    Project version: undefined
    C++ compiler for the host machine: c++ (gcc 12.2.0 "c++ (Debian 12.2.0-14+deb12u1) 12.2.0")
    C++ linker for the host machine: c++ ld.bfd 2.40
    Host machine cpu family: x86_64
    Host machine cpu: x86_64
    Build targets in project: 1

    Found ninja-1.11.1 at /usr/bin/ninja
    ninja: Entering directory `{{ws}}/build'
    [1/9] Compiling C++ object grid.p/src_invoice.cpp.o
    FAILED: grid.p/src_invoice.cpp.o 
    c++ -Igrid.p -I. -I.. -fdiagnostics-color=always -D_FILE_OFFSET_BITS=64 -Wall -Winvalid-pch -Wextra -O0 -g -MD -MQ grid.p/src_invoice.cpp.o -MF grid.p/src_invoice.cpp.o.d -o grid.p/src_invoice.cpp.o -c ../src/invoice.cpp
    ../src/invoice.cpp: In function ‘int load(const Codec&)’:
    »../src/invoice.cpp:3:14: error: ‘int Codec::size_’ is private within this context
        3 |     return s.size_;
          |              ^~~~~
    ../src/invoice.cpp:1:19: note: declared private here
        1 | class Codec { int size_ = 0; };
          |                   ^~~~~
    [2/9] Compiling C++ object grid.p/src_digest.cpp.o
    ../src/digest.cpp: In function ‘int cmp_digest(int, unsigned int)’:
    ../src/digest.cpp:2:14: warning: comparison of integer expressions of different signedness: ‘int’ and ‘unsigned int’ [-Wsign-compare]
        2 |     return a < b;
          |            ~~^~~
    [3/9] Compiling C++ object grid.p/src_catalog.cpp.o
    ninja: build stopped: subcommand failed.
    INFO: autodetecting backend as ninja
    INFO: calculating backend command to run: /usr/bin/ninja -C {{ws}}/build
- id: jobs-native-meson-test-abort
  origin: captured
  cause: code_error
  command: meson test -C build --print-errorlogs
  log: |
    ninja: no work to do.
    ninja: Entering directory `{{ws}}/build'
    [1/2] Compiling C object badge_test.p/tests_badge_test.c.o
    [2/2] Linking target badge_test
     1/14 split_missing_file          OK              0.02s
    » 2/14 merge_invalid_token         FAIL            0.02s   killed by signal 6 SIGABRT
    >>> MALLOC_PERTURB_=107 {{ws}}/build/badge_test merge_invalid_token ''
    ――――――――――――――――――――――――――――――――――――― ✀  ―――――――――――――――――――――――――――――――――――――
    stdout:

    stderr:
    »badge_test: ../tests/badge_test.c:9: main: Assertion `manifest_count > 50' failed.
    ――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――

     3/14 compact_empty_input         OK              0.02s
     4/14 split_permission_denied     OK              0.03s
     5/14 rotate_fails_on_bad_header  OK              0.04s
     6/14 scan_permission_denied      OK              0.03s
     7/14 scan_large_batch            OK              0.03s
     8/14 parse_leap_year             OK              0.03s
     9/14 compact_returns_error       OK              0.02s
    10/14 flush_without_locale        OK              0.02s
    11/14 restore_large_batch         OK              0.03s
    12/14 trim_with_defaults          OK              0.04s
    13/14 publish_fails_on_bad_header OK              0.06s
    14/14 rotate_invalid_token        OK              0.03s

    Summary of Failures:

     2/14 merge_invalid_token         FAIL            0.02s   killed by signal 6 SIGABRT

    Ok:                 13  
    Expected Fail:      0   
    Fail:               1   
    Unexpected Pass:    0   
    Skipped:            0   
    Timeout:            0   

    Full log written to {{ws}}/build/meson-logs/testlog.txt
- id: jobs-native-meson-test-exit
  origin: captured
  cause: code_error
  command: meson test -C build --print-errorlogs
  log: |
    ninja: no work to do.
    ninja: Entering directory `{{ws}}/build'
    [1/2] Compiling C object forecast_test.p/tests_forecast_test.c.o
    [2/2] Linking target forecast_test
     1/12 merge_fails_on_bad_header             OK              0.04s
    » 2/12 render_returns_error                  FAIL            0.03s   exit status 1
    >>> MALLOC_PERTURB_=241 {{ws}}/build/forecast_test render_returns_error ''
    ――――――――――――――――――――――――――――――――――――― ✀  ―――――――――――――――――――――――――――――――――――――
    stdout:

    stderr:
    »checksum mismatch: 318 != 12
    ――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――――

     3/12 resolve_returns_error                 OK              0.03s
     4/12 restore_connection_refused_is_retried OK              0.04s
     5/12 encode_missing_file                   OK              0.04s
     6/12 render_at_boundary                    OK              0.04s
     7/12 flush_permission_denied               OK              0.04s
     8/12 load_failure_is_logged                OK              0.04s
     9/12 flush_invalid_token                   OK              0.04s
    10/12 settle_connection_refused_is_retried  OK              0.02s
    11/12 flush_error_is_wrapped                OK              0.06s
    12/12 split_twice                           OK              0.05s

    Summary of Failures:

     2/12 render_returns_error                  FAIL            0.03s   exit status 1

    Ok:                 11  
    Expected Fail:      0   
    Fail:               1   
    Unexpected Pass:    0   
    Skipped:            0   
    Timeout:            0   

    Full log written to {{ws}}/build/meson-logs/testlog.txt
- id: jobs-native-ninja-header
  origin: captured
  cause: missing_system_library
  command: cmake -G Ninja -B build && ninja -C build -j2
  log: |
    -- The C compiler identification is GNU 12.2.0
    -- Detecting C compiler ABI info
    -- Detecting C compiler ABI info - done
    -- Check for working C compiler: /usr/bin/cc - skipped
    -- Detecting C compile features
    -- Detecting C compile features - done
    -- Configuring done
    -- Generating done
    -- Build files have been written to: {{ws}}/build
    ninja: Entering directory `build'
    [1/6] Building C object CMakeFiles/glyph.dir/src/bucket.c.o
    {{ws}}/src/bucket.c: In function ‘cb_bucket’:
    {{ws}}/src/bucket.c:1:29: warning: unused parameter ‘ctx’ [-Wunused-parameter]
        1 | int cb_bucket(int fd, void *ctx) {
          |                       ~~~~~~^~~
    [2/6] Building C object CMakeFiles/glyph.dir/src/feed.c.o
    {{ws}}/src/feed.c: In function ‘on_error_feed’:
    {{ws}}/src/feed.c:2:9: warning: unused variable ‘unused’ [-Wunused-variable]
        2 |     int unused;
          |         ^~~~~~
    [3/6] Building C object CMakeFiles/glyph.dir/src/tariff.c.o
    FAILED: CMakeFiles/glyph.dir/src/tariff.c.o 
    /usr/bin/cc   -Wall -Wextra -g -MD -MT CMakeFiles/glyph.dir/src/tariff.c.o -MF CMakeFiles/glyph.dir/src/tariff.c.o.d -o CMakeFiles/glyph.dir/src/tariff.c.o -c {{ws}}/src/tariff.c
    »{{ws}}/src/tariff.c:1:10: fatal error: sodium.h: No such file or directory
        1 | #include <sodium.h>
          |          ^~~~~~~~~~
    compilation terminated.
    [4/6] Building C object CMakeFiles/glyph.dir/src/webhook.c.o
    ninja: build stopped: subcommand failed.
  fix:
  - sudo apt-get install -y libsodium-dev
- id: jobs-native-ninja-member
  origin: captured
  cause: code_error
  command: cmake -G Ninja -B build && ninja -C build -j2
  log: |
    -- The C compiler identification is GNU 12.2.0
    -- Detecting C compiler ABI info
    -- Detecting C compiler ABI info - done
    -- Check for working C compiler: /usr/bin/cc - skipped
    -- Detecting C compile features
    -- Detecting C compile features - done
    -- Configuring done
    -- Generating done
    -- Build files have been written to: {{ws}}/build
    ninja: Entering directory `build'
    [1/6] Building C object CMakeFiles/tariff.dir/src/courier.c.o
    FAILED: CMakeFiles/tariff.dir/src/courier.c.o 
    /usr/bin/cc   -Wall -Wextra -g -MD -MT CMakeFiles/tariff.dir/src/courier.c.o -MF CMakeFiles/tariff.dir/src/courier.c.o.d -o CMakeFiles/tariff.dir/src/courier.c.o -c {{ws}}/src/courier.c
    {{ws}}/src/courier.c: In function ‘courier_index’:
    »{{ws}}/src/courier.c:3:13: error: ‘struct ticket’ has no member named ‘count’
        3 |     return s->count;
          |             ^~
    {{ws}}/src/courier.c:4:1: warning: control reaches end of non-void function [-Wreturn-type]
        4 | }
          | ^
    [2/6] Building C object CMakeFiles/tariff.dir/src/ballot.c.o
    ninja: build stopped: subcommand failed.
- id: jobs-native-ninja-pass-warnings
  origin: captured
  cause: none
  command: cmake -G Ninja -B build && ninja -C build -j2
  log: |
    -- The CXX compiler identification is GNU 12.2.0
    -- Detecting CXX compiler ABI info
    -- Detecting CXX compiler ABI info - done
    -- Check for working CXX compiler: /usr/bin/c++ - skipped
    -- Detecting CXX compile features
    -- Detecting CXX compile features - done
    -- Configuring done
    -- Generating done
    -- Build files have been written to: {{ws}}/build
    ninja: Entering directory `build'
    [1/6] Building CXX object CMakeFiles/lexer.dir/src/cursor.cpp.o
    {{ws}}/src/cursor.cpp: In function ‘int f()’:
    {{ws}}/src/cursor.cpp:3:23: warning: ‘int split()’ is deprecated: use split_or_error [-Wdeprecated-declarations]
        3 | int f() { return split(); }
          |                  ~~~~~^~
    {{ws}}/src/cursor.cpp:2:5: note: declared here
        2 | int split() { return 0; }
          |     ^~~~~
    [2/6] Building CXX object CMakeFiles/lexer.dir/src/booking.cpp.o
    {{ws}}/src/booking.cpp: In function ‘int on_error_booking(int)’:
    {{ws}}/src/booking.cpp:2:9: warning: unused variable ‘unused’ [-Wunused-variable]
        2 |     int unused;
          |         ^~~~~~
    [3/6] Building CXX object CMakeFiles/lexer.dir/src/schedule.cpp.o
    [4/6] Building CXX object CMakeFiles/lexer.dir/src/sprite.cpp.o
    [5/6] Building CXX object CMakeFiles/lexer.dir/src/main.cpp.o
    [6/6] Linking CXX executable lexer
- id: jobs-native-ninja-undefined-method
  origin: captured
  cause: code_error
  command: cmake -G Ninja -B build && ninja -C build -j2
  log: |
    -- The CXX compiler identification is GNU 12.2.0
    -- Detecting CXX compiler ABI info
    -- Detecting CXX compiler ABI info - done
    -- Check for working CXX compiler: /usr/bin/c++ - skipped
    -- Detecting CXX compile features
    -- Detecting CXX compile features - done
    -- Configuring done
    -- Generating done
    -- Build files have been written to: {{ws}}/build
    ninja: Entering directory `build'
    [1/7] Building CXX object CMakeFiles/tenant.dir/src/badge.cpp.o
    {{ws}}/src/badge.cpp:1:12: warning: ‘int failed_badge()’ defined but not used [-Wunused-function]
        1 | static int failed_badge(void) {
          |            ^~~~~~~~~~~~
    [2/7] Building CXX object CMakeFiles/tenant.dir/src/glyph.cpp.o
    {{ws}}/src/glyph.cpp: In function ‘int cb_glyph(int, void*)’:
    {{ws}}/src/glyph.cpp:1:28: warning: unused parameter ‘ctx’ [-Wunused-parameter]
        1 | int cb_glyph(int fd, void *ctx) {
          |                      ~~~~~~^~~
    [3/7] Building CXX object CMakeFiles/tenant.dir/src/router.cpp.o
    {{ws}}/src/router.cpp: In function ‘int cb_router(int, void*)’:
    {{ws}}/src/router.cpp:1:29: warning: unused parameter ‘ctx’ [-Wunused-parameter]
        1 | int cb_router(int fd, void *ctx) {
          |                       ~~~~~~^~~
    [4/7] Building CXX object CMakeFiles/tenant.dir/src/manifest.cpp.o
    [5/7] Building CXX object CMakeFiles/tenant.dir/src/snapshot.cpp.o
    {{ws}}/src/snapshot.cpp: In function ‘int pick_snapshot(int)’:
    {{ws}}/src/snapshot.cpp:3:14: warning: this statement may fall through [-Wimplicit-fallthrough=]
        3 |     case 1: k++;
          |             ~^~
    {{ws}}/src/snapshot.cpp:4:5: note: here
        4 |     case 2: return k;
          |     ^~~~
    [6/7] Building CXX object CMakeFiles/tenant.dir/src/main.cpp.o
    [7/7] Linking CXX executable tenant
    FAILED: tenant 
    : && /usr/bin/c++   CMakeFiles/tenant.dir/src/badge.cpp.o CMakeFiles/tenant.dir/src/glyph.cpp.o CMakeFiles/tenant.dir/src/manifest.cpp.o CMakeFiles/tenant.dir/src/router.cpp.o CMakeFiles/tenant.dir/src/snapshot.cpp.o CMakeFiles/tenant.dir/src/main.cpp.o -o tenant   && :
    /usr/bin/ld: CMakeFiles/tenant.dir/src/manifest.cpp.o: in function `go()':
    »{{ws}}/src/manifest.cpp:2: undefined reference to `Replica::dispatch(int)'
    collect2: error: ld returned 1 exit status
    ninja: build stopped: subcommand failed.
- id: jobs-native-ninja-werror
  origin: captured
  cause: code_error
  command: cmake -G Ninja -B build && ninja -C build -j2
  log: |
    -- The C compiler identification is GNU 12.2.0
    -- Detecting C compiler ABI info
    -- Detecting C compiler ABI info - done
    -- Check for working C compiler: /usr/bin/cc - skipped
    -- Detecting C compile features
    -- Detecting C compile features - done
    -- Configuring done
    -- Generating done
    -- Build files have been written to: {{ws}}/build
    ninja: Entering directory `build'
    [1/7] Building C object CMakeFiles/ticket.dir/src/playlist.c.o
    [2/7] Building C object CMakeFiles/ticket.dir/src/dialect.c.o
    [3/7] Building C object CMakeFiles/ticket.dir/src/sprite.c.o
    FAILED: CMakeFiles/ticket.dir/src/sprite.c.o 
    /usr/bin/cc   -Wall -Wextra -g -Werror -MD -MT CMakeFiles/ticket.dir/src/sprite.c.o -MF CMakeFiles/ticket.dir/src/sprite.c.o.d -o CMakeFiles/ticket.dir/src/sprite.c.o -c {{ws}}/src/sprite.c
    {{ws}}/src/sprite.c: In function ‘sprite_encode’:
    »{{ws}}/src/sprite.c:2:9: error: unused variable ‘archive_size’ [-Werror=unused-variable]
        2 |     int archive_size = 0;
          |         ^~~~~~~~~~~~
    cc1: all warnings being treated as errors
    [4/7] Building C object CMakeFiles/ticket.dir/src/tariff.c.o
    ninja: build stopped: subcommand failed.
