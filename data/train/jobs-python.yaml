version: 1
families:
- id: jobs-python-pytest-int
  origin: captured
  cause: code_error
  command: "pytest"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 19 items

    tests/unit/test_channel.py ......                                        [ 31%]
    tests/unit/test_course.py x...s.                                         [ 63%]
    tests/unit/test_patient.py .sx..                                         [ 89%]
    tests/unit/test_report.py .F                                             [100%]

    =================================== FAILURES ===================================
    ____________________________ test_handles_leap_year ____________________________

        def test_handles_leap_year():
    >       assert collect_report(76) == 644
    »E       assert 76000 == 644
    E        +  where 76000 = collect_report(76)

    tests/unit/test_report.py:41: AssertionError
    =============================== warnings summary ===============================
    tests/unit/test_patient.py::test_paginates
      {{ws}}/tests/unit/test_patient.py:17: DeprecationWarning: build_patient() is deprecated and will raise an error in 9.0
        warnings.warn("build_patient() is deprecated and will raise an error in 9.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    »FAILED tests/unit/test_report.py::test_handles_leap_year - assert 76000 == 644
     +  where 76000 = collect_report(76)
    ======== 1 failed, 14 passed, 2 skipped, 2 xfailed, 1 warning in 0.06s =========
- id: jobs-python-pytest-dict
  origin: captured
  cause: code_error
  command: "pytest -v"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- {{ws}}/.venv/bin/python3
    cachedir: .pytest_cache
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collecting ... collected 12 items

    test/test_course.py::test_paginates PASSED                               [  8%]
    test/test_course.py::test_splits_evenly FAILED                           [ 16%]
    test/test_message.py::test_maps_permission_denied PASSED                 [ 25%]
    test/test_message.py::test_reports_timeout_error PASSED                  [ 33%]
    test/test_message.py::test_uses_defaults PASSED                          [ 41%]
    test/test_message.py::test_survives_failed_upload PASSED                 [ 50%]
    test/test_message.py::test_ignores_unknown_keys PASSED                   [ 58%]
    test/test_message.py::test_handles_empty_input PASSED                    [ 66%]
    test/test_vehicle.py::test_accepts_unicode XFAIL (known failure upst...) [ 75%]
    test/test_vehicle.py::test_keeps_order PASSED                            [ 83%]
    test/test_vehicle.py::test_retries_after_failure PASSED                  [ 91%]
    test/test_vehicle.py::test_raises_error_on_bad_id PASSED                 [100%]

    =================================== FAILURES ===================================
    ______________________________ test_splits_evenly ______________________________

        def test_splits_evenly():
            logging.getLogger("atlas").warning("retrying: No space left on device")
    >       assert resolve_course(1) == {"version": 38, "title": "open"}
    »E       AssertionError: assert {'version': 6...itle': 'open'} == {'version': 3...itle': 'open'}
    E
    E         Omitting 1 identical items, use -vv to show
    E         Differing items:
    E         {'version': 619} != {'version': 38}
    E
    E         Full diff: (-: missing in left side, +: extra in left side)
    E           {
    E         -     'version': 38,
    E         ?                ^^
    E         +     'version': 619,
    E         ?                ^^^
    E               'title': 'open',
    E           }

    test/test_course.py:48: AssertionError
    ------------------------------ Captured log call -------------------------------
    WARNING  atlas:test_course.py:47 retrying: No space left on device
    =============================== warnings summary ===============================
    test/test_message.py::test_uses_defaults
      {{ws}}/test/test_message.py:11: DeprecationWarning: convert_message() is deprecated and will raise an error in 9.0
        warnings.warn("convert_message() is deprecated and will raise an error in 9.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    »FAILED test/test_course.py::test_splits_evenly - AssertionError: assert {'version': 6...itle': 'open'} == {'version': 3...itle': 'open'}

      Omitting 1 identical items, use -vv to show
      Differing items:
      {'version': 619} != {'version': 38}

      Full diff: (-: missing in left side, +: extra in left side)
        {
      -     'version': 38,
      ?                ^^
      +     'version': 619,
      ?                ^^^
            'title': 'open',
        }
    ============== 1 failed, 10 passed, 1 xfailed, 1 warning in 0.06s ==============
- id: jobs-python-pytest-key
  origin: captured
  cause: code_error
  command: "pytest -q"
  log: |2
    ...x.........F.....s...                                                  [100%]
    =================================== FAILURES ===================================
    ___________________________ test_counts_partial_days ___________________________

        def test_counts_partial_days():
            logging.getLogger("atlas").warning("retrying: certificate verify failed")
    >       assert parse_harvest({"region": 1})
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^

    test/test_harvest.py:35:
    _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _

    harvest = {'region': 1}

        def parse_harvest(harvest):
    >       return harvest["offset"]
                   ^^^^^^^^^^^^^^^^^
    »E       KeyError: 'offset'

    atlas/harvest.py:27: KeyError
    ------------------------------ Captured log call -------------------------------
    WARNING  atlas:test_harvest.py:34 retrying: certificate verify failed
    =============================== warnings summary ===============================
    test/test_shipment.py::test_rejects_missing_token
      {{ws}}/test/test_shipment.py:8: DeprecationWarning: sync_shipment() is deprecated and will raise an error in 9.0
        warnings.warn("sync_shipment() is deprecated and will raise an error in 9.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    »FAILED test/test_harvest.py::test_counts_partial_days - KeyError: 'offset'
    1 failed, 20 passed, 1 skipped, 1 xfailed, 1 warning in 0.05s
- id: jobs-python-pytest-none-attr
  origin: captured
  cause: code_error
  command: "python -m pytest -x"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 23 items

    tests/test_batch.py::test_wraps_fatal_errors PASSED                      [  4%]
    tests/test_batch.py::test_trims_whitespace PASSED                        [  8%]
    tests/test_batch.py::test_keeps_order XFAIL (known failure upstream)     [ 13%]
    tests/test_contract.py::test_rejects_missing_token PASSED                [ 17%]
    tests/test_contract.py::test_rounds_half_up PASSED                       [ 21%]
    tests/test_contract.py::test_ignores_unknown_keys PASSED                 [ 26%]
    tests/test_contract.py::test_handles_empty_input PASSED                  [ 30%]
    tests/test_contract.py::test_trims_whitespace PASSED                     [ 34%]
    tests/test_cursor.py::test_logs_connection_refused PASSED                [ 39%]
    tests/test_cursor.py::test_does_not_fail_on_null PASSED                  [ 43%]
    tests/test_cursor.py::test_is_idempotent PASSED                          [ 47%]
    tests/test_cursor.py::test_handles_empty_input PASSED                    [ 52%]
    tests/test_manifest.py::test_keeps_order PASSED                          [ 56%]
    tests/test_manifest.py::test_paginates PASSED                            [ 60%]
    tests/test_manifest.py::test_logs_connection_refused PASSED              [ 65%]
    tests/test_patient.py::test_ignores_unknown_keys PASSED                  [ 69%]
    tests/test_patient.py::test_returns_error_for_duplicates PASSED          [ 73%]
    tests/test_patient.py::test_retries_after_failure PASSED                 [ 78%]
    tests/test_patient.py::test_trims_whitespace
    -------------------------------- live log call ---------------------------------
    ERROR    wren.patient:test_patient.py:14 upstream timed out after 3000ms
    PASSED                                                                   [ 82%]
    tests/test_patient.py::test_maps_permission_denied PASSED                [ 86%]
    tests/test_patient.py::test_raises_error_on_bad_id PASSED                [ 91%]
    tests/test_sensor.py::test_wraps_fatal_errors PASSED                     [ 95%]
    tests/test_sensor.py::test_skips_archived FAILED                         [100%]

    =================================== FAILURES ===================================
    _____________________________ test_skips_archived ______________________________

        def test_skips_archived():
    >       compute_sensor({})

    tests/test_sensor.py:30:
    _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _

    sensor = {}

        def compute_sensor(sensor):
            message = sensor.get("message")
    >       return message.priority
                   ^^^^^^^^^^^^^^^^
    »E       AttributeError: 'NoneType' object has no attribute 'priority'

    wren/sensor.py:24: AttributeError
    =============================== warnings summary ===============================
    tests/test_cursor.py::test_handles_empty_input
      {{ws}}/tests/test_cursor.py:14: DeprecationWarning: split_cursor() is deprecated and will raise an error in 8.0
        warnings.warn("split_cursor() is deprecated and will raise an error in 8.0", DeprecationWarning)

    tests/test_patient.py::test_raises_error_on_bad_id
      {{ws}}/tests/test_patient.py:20: DeprecationWarning: estimate_patient() is deprecated and will raise an error in 2.0
        warnings.warn("estimate_patient() is deprecated and will raise an error in 2.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    »FAILED tests/test_sensor.py::test_skips_archived - AttributeError: 'NoneType' object has no attribute 'priority'
    !!!!!!!!!!!!!!!!!!!!!!!!!! stopping after 1 failures !!!!!!!!!!!!!!!!!!!!!!!!!!!
    ============= 1 failed, 21 passed, 1 xfailed, 2 warnings in 0.06s ==============
- id: jobs-python-pytest-type-xdist
  origin: captured
  cause: code_error
  command: "pytest -n 2"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    created: 2/2 workers
    2 workers [12 items]

    ........s..F                                                             [100%]
    =================================== FAILURES ===================================
    ____________________________ test_drops_duplicates _____________________________
    [gw1] linux -- Python 3.11.7 {{ws}}/.venv/bin/python3

        def test_drops_duplicates():
            logging.getLogger("copperline").warning("retrying: getaddrinfo ENOTFOUND api.example.org")
    >       convert_forecast("76")

    tests/integration/test_forecast.py:50:
    _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _

    forecast = '76'

        def convert_forecast(forecast):
    >       return 661 + forecast
                   ^^^^^^^^^^^^^^
    »E       TypeError: unsupported operand type(s) for +: 'int' and 'str'

    copperline/forecast.py:42: TypeError
    ------------------------------ Captured log call -------------------------------
    WARNING  copperline:test_forecast.py:49 retrying: getaddrinfo ENOTFOUND api.example.org
    =========================== short test summary info ============================
    »FAILED tests/integration/test_forecast.py::test_drops_duplicates - TypeError: unsupported operand type(s) for +: 'int' and 'str'
    =================== 1 failed, 10 passed, 1 skipped in 1.19s ====================
- id: jobs-python-pytest-xdist-v
  origin: captured
  cause: code_error
  command: "pytest -n 2 -v"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- {{ws}}/.venv/bin/python3
    cachedir: .pytest_cache
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    created: 2/2 workers
    2 workers [24 items]

    scheduling tests via LoadScheduling

    tests/test_campaign.py::test_logs_connection_refused
    [gw0] [  4%] PASSED tests/test_campaign.py::test_logs_connection_refused
    tests/test_campaign.py::test_trims_whitespace
    [gw1] [  8%] PASSED tests/test_campaign.py::test_trims_whitespace
    tests/test_campaign.py::test_wraps_fatal_errors
    [gw1] [ 12%] PASSED tests/test_campaign.py::test_wraps_fatal_errors
    tests/test_campaign.py::test_is_idempotent
    [gw0] [ 16%] PASSED tests/test_campaign.py::test_is_idempotent
    tests/test_campaign.py::test_fails_when_expired
    [gw0] [ 20%] PASSED tests/test_campaign.py::test_fails_when_expired
    tests/test_cart.py::test_rounds_half_up
    [gw1] [ 25%] PASSED tests/test_cart.py::test_rounds_half_up
    tests/test_cart.py::test_reports_timeout_error
    [gw1] [ 29%] PASSED tests/test_cart.py::test_reports_timeout_error
    tests/test_cart.py::test_trims_whitespace
    [gw1] [ 33%] PASSED tests/test_cart.py::test_trims_whitespace
    tests/test_cart.py::test_uses_defaults
    [gw0] [ 37%] PASSED tests/test_cart.py::test_uses_defaults
    tests/test_cart.py::test_wraps_fatal_errors
    [gw0] [ 41%] PASSED tests/test_cart.py::test_wraps_fatal_errors
    tests/test_cart.py::test_returns_error_for_duplicates
    tests/test_coupon.py::test_ignores_unknown_keys
    [gw0] [ 45%] PASSED tests/test_coupon.py::test_ignores_unknown_keys
    [gw1] [ 50%] PASSED tests/test_cart.py::test_returns_error_for_duplicates
    tests/test_coupon.py::test_wraps_fatal_errors
    tests/test_coupon.py::test_fails_when_expired
    [gw0] [ 54%] PASSED tests/test_coupon.py::test_wraps_fatal_errors
    [gw1] [ 58%] PASSED tests/test_coupon.py::test_fails_when_expired
    tests/test_coupon.py::test_uses_defaults
    [gw0] [ 62%] PASSED tests/test_coupon.py::test_uses_defaults
    tests/test_coupon.py::test_caches_results
    [gw1] [ 66%] PASSED tests/test_coupon.py::test_caches_results
    tests/test_cursor.py::test_rounds_half_up
    [gw0] [ 70%] PASSED tests/test_cursor.py::test_rounds_half_up
    tests/test_cursor.py::test_reports_timeout_error
    [gw1] [ 75%] PASSED tests/test_cursor.py::test_reports_timeout_error
    tests/test_cursor.py::test_trims_whitespace
    [gw0] [ 79%] PASSED tests/test_cursor.py::test_trims_whitespace
    tests/test_cursor.py::test_retries_after_failure
    tests/test_cursor.py::test_returns_error_for_duplicates
    [gw0] [ 83%] PASSED tests/test_cursor.py::test_returns_error_for_duplicates
    tests/test_report.py::test_rounds_half_up
    [gw0] [ 87%] PASSED tests/test_report.py::test_rounds_half_up
    tests/test_report.py::test_splits_evenly
    [gw1] [ 91%] XFAIL tests/test_cursor.py::test_retries_after_failure
    [gw0] [ 95%] FAILED tests/test_report.py::test_splits_evenly
    tests/test_cursor.py::test_rejects_missing_token
    [gw1] [100%] PASSED tests/test_cursor.py::test_rejects_missing_token

    =================================== FAILURES ===================================
    ______________________________ test_splits_evenly ______________________________
    [gw0] linux -- Python 3.11.7 {{ws}}/.venv/bin/python3

        def test_splits_evenly():
            logging.getLogger("juniper").warning("retrying: password authentication failed for user app")
    >       assert format_report([3, 1, 2]) == [1, 2, 3]
    »E       assert [3, 2, 1] == [1, 2, 3]
    E
    E         At index 0 diff: 3 != 1
    E
    E         Full diff: (-: missing in left side, +: extra in left side)
    E           [
    E         +     3,
    E         +     2,
    E               1,
    E         -     2,
    E         -     3,
    E           ]

    tests/test_report.py:35: AssertionError
    ------------------------------ Captured log call -------------------------------
    WARNING  juniper:test_report.py:34 retrying: password authentication failed for user app
    =============================== warnings summary ===============================
    tests/test_campaign.py::test_trims_whitespace
      {{ws}}/tests/test_campaign.py:14: DeprecationWarning: validate_campaign() is deprecated and will raise an error in 4.0
        warnings.warn("validate_campaign() is deprecated and will raise an error in 4.0", DeprecationWarning)

    tests/test_campaign.py::test_wraps_fatal_errors
      {{ws}}/tests/test_campaign.py:17: DeprecationWarning: rank_campaign() is deprecated and will raise an error in 8.0
        warnings.warn("rank_campaign() is deprecated and will raise an error in 8.0", DeprecationWarning)

    tests/test_cursor.py::test_rounds_half_up
      {{ws}}/tests/test_cursor.py:8: DeprecationWarning: encode_cursor() is deprecated and will raise an error in 2.0
        warnings.warn("encode_cursor() is deprecated and will raise an error in 2.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    »FAILED tests/test_report.py::test_splits_evenly - assert [3, 2, 1] == [1, 2, 3]

      At index 0 diff: 3 != 1

      Full diff: (-: missing in left side, +: extra in left side)
        [
      +     3,
      +     2,
            1,
      -     2,
      -     3,
        ]
    ============= 1 failed, 22 passed, 1 xfailed, 3 warnings in 1.57s ==============
- id: jobs-python-pytest-raises
  origin: captured
  cause: code_error
  command: "pytest -ra"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 22 items

    tests/test_album.py .s..                                                 [ 18%]
    tests/test_payout.py .F                                                  [ 27%]
    tests/test_receipt.py ...                                                [ 40%]
    tests/test_refund.py ...                                                 [ 54%]
    tests/test_sample.py .....                                               [ 77%]
    tests/test_shipment.py .....                                             [100%]

    =================================== FAILURES ===================================
    ___________________________ test_counts_partial_days ___________________________

        def test_counts_partial_days():
    >       with pytest.raises(PermissionError):
    »E       Failed: DID NOT RAISE PermissionError

    tests/test_payout.py:46: Failed
    =============================== warnings summary ===============================
    tests/test_receipt.py::test_fails_when_expired
      {{ws}}/tests/test_receipt.py:8: DeprecationWarning: score_receipt() is deprecated and will raise an error in 4.0
        warnings.warn("score_receipt() is deprecated and will raise an error in 4.0", DeprecationWarning)

    tests/test_receipt.py::test_maps_permission_denied
      {{ws}}/tests/test_receipt.py:11: DeprecationWarning: rank_receipt() is deprecated and will raise an error in 8.0
        warnings.warn("rank_receipt() is deprecated and will raise an error in 8.0", DeprecationWarning)

    tests/test_shipment.py::test_handles_empty_input
      {{ws}}/tests/test_shipment.py:11: DeprecationWarning: format_shipment() is deprecated and will raise an error in 6.0
        warnings.warn("format_shipment() is deprecated and will raise an error in 6.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    SKIPPED [1] tests/test_album.py:8: docker is not available
    »FAILED tests/test_payout.py::test_counts_partial_days - Failed: DID NOT RAISE PermissionError
    ============= 1 failed, 20 passed, 1 skipped, 3 warnings in 0.09s ==============
- id: jobs-python-pytest-param
  origin: captured
  cause: code_error
  command: "pytest -v --tb=short"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- {{ws}}/.venv/bin/python3
    cachedir: .pytest_cache
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collecting ... collected 26 items

    tests/integration/test_campaign.py::test_is_idempotent PASSED            [  3%]
    tests/integration/test_campaign.py::test_paginates PASSED                [  7%]
    tests/integration/test_campaign.py::test_trims_whitespace PASSED         [ 11%]
    tests/integration/test_campaign.py::test_fails_when_expired PASSED       [ 15%]
    tests/integration/test_frame.py::test_logs_connection_refused PASSED     [ 19%]
    tests/integration/test_frame.py::test_is_idempotent XFAIL (known fai...) [ 23%]
    tests/integration/test_frame.py::test_accepts_unicode PASSED             [ 26%]
    tests/integration/test_frame.py::test_paginates PASSED                   [ 30%]
    tests/integration/test_frame.py::test_reports_timeout_error PASSED       [ 34%]
    tests/integration/test_frame.py::test_caches_results PASSED              [ 38%]
    tests/integration/test_frame.py::test_falls_back_when_not_found PASSED   [ 42%]
    tests/integration/test_member.py::test_handles_empty_input PASSED        [ 46%]
    tests/integration/test_member.py::test_does_not_fail_on_null PASSED      [ 50%]
    tests/integration/test_member.py::test_reports_timeout_error PASSED      [ 53%]
    tests/integration/test_member.py::test_uses_defaults PASSED              [ 57%]
    tests/integration/test_member.py::test_raises_error_on_bad_id PASSED     [ 61%]
    tests/integration/test_survey.py::test_paginates PASSED                  [ 65%]
    tests/integration/test_survey.py::test_falls_back_when_not_found PASSED  [ 69%]
    tests/integration/test_survey.py::test_returns_error_for_duplicates PASSED [ 73%]
    tests/integration/test_survey.py::test_reports_timeout_error PASSED      [ 76%]
    tests/integration/test_survey.py::test_caches_results XFAIL (known f...) [ 80%]
    tests/integration/test_survey.py::test_is_idempotent PASSED              [ 84%]
    tests/integration/test_vehicle.py::test_raises_error_on_bad_id PASSED    [ 88%]
    tests/integration/test_vehicle.py::test_limits_page_size[a-A] PASSED     [ 92%]
    tests/integration/test_vehicle.py::test_limits_page_size[playlist-Playlist] PASSED [ 96%]
    tests/integration/test_vehicle.py::test_limits_page_size[playlist voucher-Playlist-voucher] FAILED [100%]

    =================================== FAILURES ===================================
    ___________ test_limits_page_size[playlist voucher-Playlist-voucher] ___________
    tests/integration/test_vehicle.py:42: in test_limits_page_size
        assert load_vehicle(raw) == want
    »E   AssertionError: assert 'Playlist Voucher' == 'Playlist-voucher'
    E
    E     - Playlist-voucher
    E     ?         ^^
    E     + Playlist Voucher
    E     ?         ^^
    =========================== short test summary info ============================
    »FAILED tests/integration/test_vehicle.py::test_limits_page_size[playlist voucher-Playlist-voucher] - AssertionError: assert 'Playlist Voucher' == 'Playlist-voucher'

      - Playlist-voucher
      ?         ^^
      + Playlist Voucher
      ?         ^^
    =================== 1 failed, 23 passed, 2 xfailed in 0.10s ====================
- id: jobs-python-pytest-zero-cov
  origin: captured
  cause: code_error
  command: "pytest --cov=juniper --cov-report=term-missing"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 19 items

    test/test_digest.py ...                                                  [ 15%]
    test/test_frame.py .......                                               [ 52%]
    test/test_tariff.py .F                                                   [ 63%]
    test/test_widget.py s......                                              [100%]

    =================================== FAILURES ===================================
    _____________________________ test_skips_archived ______________________________

        def test_skips_archived():
    >       score_tariff([])

    test/test_tariff.py:34:
    _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _

    tariff = []

        def score_tariff(tariff):
    >       return sum(tariff) / len(tariff)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^
    »E       ZeroDivisionError: division by zero

    juniper/tariff.py:27: ZeroDivisionError
    =============================== warnings summary ===============================
    test/test_frame.py::test_paginates
      {{ws}}/test/test_frame.py:17: DeprecationWarning: compute_frame() is deprecated and will raise an error in 8.0
        warnings.warn("compute_frame() is deprecated and will raise an error in 8.0", DeprecationWarning)

    test/test_widget.py::test_retries_after_failure
      {{ws}}/test/test_widget.py:8: DeprecationWarning: normalize_widget() is deprecated and will raise an error in 9.0
        warnings.warn("normalize_widget() is deprecated and will raise an error in 9.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    ================================ tests coverage ================================
    _______________ coverage: platform linux, python 3.11.7-final-0 ________________

    Name                  Stmts   Miss  Cover   Missing
    ---------------------------------------------------
    juniper/__init__.py       0      0   100%
    juniper/tariff.py         2      0   100%
    ---------------------------------------------------
    TOTAL                     2      0   100%
    =========================== short test summary info ============================
    »FAILED test/test_tariff.py::test_skips_archived - ZeroDivisionError: division by zero
    ============= 1 failed, 17 passed, 1 skipped, 2 warnings in 0.14s ==============
- id: jobs-python-pytest-mock
  origin: captured
  cause: code_error
  command: "pytest --tb=short"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 14 items

    test/test_badge.py::test_ignores_unknown_keys PASSED                     [  7%]
    test/test_badge.py::test_raises_error_on_bad_id PASSED                   [ 14%]
    test/test_badge.py::test_does_not_fail_on_null PASSED                    [ 21%]
    test/test_badge.py::test_handles_empty_input PASSED                      [ 28%]
    test/test_badge.py::test_returns_error_for_duplicates PASSED             [ 35%]
    test/test_locale.py::test_does_not_fail_on_null PASSED                   [ 42%]
    test/test_locale.py::test_fails_when_expired PASSED                      [ 50%]
    test/test_locale.py::test_rounds_half_up PASSED                          [ 57%]
    test/test_payout.py::test_keeps_order PASSED                             [ 64%]
    test/test_payout.py::test_sorts_newest_first FAILED                      [ 71%]
    test/test_voucher.py::test_accepts_unicode PASSED                        [ 78%]
    test/test_voucher.py::test_raises_error_on_bad_id PASSED                 [ 85%]
    test/test_voucher.py::test_fails_when_expired
    -------------------------------- live log call ---------------------------------
    ERROR    marlin.voucher:test_voucher.py:14 render failed, using fallback
    Traceback (most recent call last):
      File "{{ws}}/test/test_voucher.py", line 12, in test_fails_when_expired
        raise OSError("connect ECONNREFUSED 127.0.0.1:6379")
    OSError: connect ECONNREFUSED 127.0.0.1:6379
    PASSED                                                                   [ 92%]
    test/test_voucher.py::test_trims_whitespace PASSED                       [100%]

    =================================== FAILURES ===================================
    ___________________________ test_sorts_newest_first ____________________________
    test/test_payout.py:13: in test_sorts_newest_first
        client.send.assert_called_once()
    /opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/unittest/mock.py:918: in assert_called_once
        raise AssertionError(msg)
    »E   AssertionError: Expected 'send' to have been called once. Called 2 times.
    E   Calls: [call(1), call(2)].
    =========================== short test summary info ============================
    »FAILED test/test_payout.py::test_sorts_newest_first - AssertionError: Expected 'send' to have been called once. Called 2 times.
    Calls: [call(1), call(2)].
    ========================= 1 failed, 13 passed in 0.13s =========================
- id: jobs-python-pytest-status
  origin: captured
  cause: code_error
  command: "pytest -q -rA"
  log: |2
    ......F...                                                               [100%]
    =================================== FAILURES ===================================
    ________________________ TestApi.test_honours_overrides ________________________

    self = <test_cursor.TestApi object at 0x7f0bc2840a50>

        def test_honours_overrides(self):
            status_code = publish_cursor("/beacons")
    >       assert status_code == 200
    »E       assert 403 == 200

    test/test_cursor.py:13: AssertionError
    ==================================== PASSES ====================================
    =========================== short test summary info ============================
    PASSED test/test_channel.py::test_rounds_half_up
    PASSED test/test_channel.py::test_wraps_fatal_errors
    PASSED test/test_channel.py::test_does_not_fail_on_null
    PASSED test/test_channel.py::test_is_idempotent
    PASSED test/test_channel.py::test_rejects_missing_token
    PASSED test/test_cursor.py::test_retries_after_failure
    PASSED test/test_recipe.py::test_returns_error_for_duplicates
    PASSED test/test_recipe.py::test_rejects_missing_token
    PASSED test/test_recipe.py::test_paginates
    »FAILED test/test_cursor.py::TestApi::test_honours_overrides - assert 403 == 200
    1 failed, 9 passed in 0.04s
- id: jobs-python-pytest-json
  origin: captured
  cause: code_error
  command: "pytest -q --tb=short"
  log: |2
    ................Fx..                                                     [100%]
    =================================== FAILURES ===================================
    ____________________________ test_drops_duplicates _____________________________
    test/test_route.py:35: in test_drops_duplicates
        parse_route("{title: 1}")
    marlin/route.py:28: in parse_route
        return json.loads(route)
               ^^^^^^^^^^^^^^^^^
    /opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/json/__init__.py:346: in loads
        return _default_decoder.decode(s)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^
    /opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/json/decoder.py:337: in decode
        obj, end = self.raw_decode(s, idx=_w(s, 0).end())
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    /opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/json/decoder.py:353: in raw_decode
        obj, end = self.scan_once(s, idx)
                   ^^^^^^^^^^^^^^^^^^^^^^
    »E   json.decoder.JSONDecodeError: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)
    ------------------------------ Captured log call -------------------------------
    WARNING  marlin:test_route.py:34 retrying: upstream timed out after 3000ms
    =============================== warnings summary ===============================
    test/test_cart.py::test_survives_failed_upload
      {{ws}}/test/test_cart.py:8: DeprecationWarning: rank_cart() is deprecated and will raise an error in 5.0
        warnings.warn("rank_cart() is deprecated and will raise an error in 5.0", DeprecationWarning)

    test/test_cart.py::test_fails_when_expired
      {{ws}}/test/test_cart.py:14: DeprecationWarning: publish_cart() is deprecated and will raise an error in 3.0
        warnings.warn("publish_cart() is deprecated and will raise an error in 3.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    »FAILED test/test_route.py::test_drops_duplicates - json.decoder.JSONDecodeError: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)
    1 failed, 18 passed, 1 xfailed, 2 warnings in 0.06s
- id: jobs-python-pytest-date
  origin: captured
  cause: code_error
  command: "pytest --durations=5 --junitxml=reports/junit.xml"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 16 items

    test/test_frame.py ...                                                   [ 18%]
    test/test_harvest.py ....x.                                              [ 56%]
    test/test_shipment.py .....                                              [ 87%]
    test/test_vehicle.py .F                                                  [100%]

    =================================== FAILURES ===================================
    ________________________________ test_uses_utc _________________________________

        def test_uses_utc():
            logging.getLogger("basalt").warning("retrying: listen EADDRINUSE: address already in use :::8080")
    >       publish_vehicle("31/01/2024")

    test/test_vehicle.py:41:
    _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _
    basalt/vehicle.py:34: in publish_vehicle
        return datetime.strptime(vehicle, "%Y-%m-%d")
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    /opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/_strptime.py:568: in _strptime_datetime
        tt, fraction, gmtoff_fraction = _strptime(data_string, format)
                                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _

    data_string = '31/01/2024', format = '%Y-%m-%d'

        def _strptime(data_string, format="%a %b %d %H:%M:%S %Y"):
            """Return a 2-tuple consisting of a time struct and an int containing
            the number of microseconds based on the input string and the
            format string."""

            for index, arg in enumerate([data_string, format]):
                if not isinstance(arg, str):
                    msg = "strptime() argument {} must be str, not {}"
                    raise TypeError(msg.format(index, type(arg)))

            global _TimeRE_cache, _regex_cache
            with _cache_lock:
                locale_time = _TimeRE_cache.locale_time
                if (_getlang() != locale_time.lang or
                    time.tzname != locale_time.tzname or
                    time.daylight != locale_time.daylight):
                    _TimeRE_cache = TimeRE()
                    _regex_cache.clear()
                    locale_time = _TimeRE_cache.locale_time
                if len(_regex_cache) > _CACHE_MAX_SIZE:
                    _regex_cache.clear()
                format_regex = _regex_cache.get(format)
                if not format_regex:
                    try:
                        format_regex = _TimeRE_cache.compile(format)
                    # KeyError raised when a bad format is found; can be specified as
                    # \\, in which case it was a stray % but with a space after it
                    except KeyError as err:
                        bad_directive = err.args[0]
                        if bad_directive == "\\":
                            bad_directive = "%"
                        del err
                        raise ValueError("'%s' is a bad directive in format '%s'" %
                                            (bad_directive, format)) from None
                    # IndexError only occurs when the format string is "%"
                    except IndexError:
                        raise ValueError("stray %% in format '%s'" % format) from None
                    _regex_cache[format] = format_regex
            found = format_regex.match(data_string)
            if not found:
    >           raise ValueError("time data %r does not match format %r" %
                                 (data_string, format))
    »E           ValueError: time data '31/01/2024' does not match format '%Y-%m-%d'

    /opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/_strptime.py:349: ValueError
    ------------------------------ Captured log call -------------------------------
    WARNING  basalt:test_vehicle.py:40 retrying: listen EADDRINUSE: address already in use :::8080
    =============================== warnings summary ===============================
    test/test_frame.py::test_is_idempotent
      {{ws}}/test/test_frame.py:8: DeprecationWarning: parse_frame() is deprecated and will raise an error in 9.0
        warnings.warn("parse_frame() is deprecated and will raise an error in 9.0", DeprecationWarning)

    test/test_shipment.py::test_uses_defaults
      {{ws}}/test/test_shipment.py:17: DeprecationWarning: collect_shipment() is deprecated and will raise an error in 2.0
        warnings.warn("collect_shipment() is deprecated and will raise an error in 2.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    -------- generated xml file: {{ws}}/reports/junit.xml --------
    ============================= slowest 5 durations ==============================

    (5 durations < 0.005s hidden.  Use -vv to show these durations.)
    =========================== short test summary info ============================
    »FAILED test/test_vehicle.py::test_uses_utc - ValueError: time data '31/01/2024' does not match format '%Y-%m-%d'
    ============= 1 failed, 14 passed, 1 xfailed, 2 warnings in 0.08s ==============
- id: jobs-python-pytest-message
  origin: captured
  cause: code_error
  command: "pytest -vv"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- {{ws}}/.venv/bin/python3
    cachedir: .pytest_cache
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collecting ... collected 11 items

    tests/integration/test_quota.py::test_trims_whitespace PASSED            [  9%]
    tests/integration/test_quota.py::test_maps_permission_denied PASSED      [ 18%]
    tests/integration/test_quota.py::test_fails_when_expired PASSED          [ 27%]
    tests/integration/test_quota.py::test_retries_after_failure PASSED       [ 36%]
    tests/integration/test_quota.py::test_does_not_fail_on_null PASSED       [ 45%]
    tests/integration/test_quota.py::test_paginates PASSED                   [ 54%]
    tests/integration/test_recipe.py::test_accepts_unicode PASSED            [ 63%]
    tests/integration/test_recipe.py::test_paginates PASSED                  [ 72%]
    tests/integration/test_recipe.py::test_falls_back_when_not_found PASSED  [ 81%]
    tests/integration/test_widget.py::test_falls_back_when_not_found PASSED  [ 90%]
    tests/integration/test_widget.py::test_splits_evenly FAILED              [100%]

    =================================== FAILURES ===================================
    ______________________________ test_splits_evenly ______________________________

        def test_splits_evenly():
            logging.getLogger("atlas").warning("retrying: getaddrinfo ENOTFOUND api.example.org")
    >       assert convert_widget(1) == "connection refused"
    »E       AssertionError: assert 'Connection refused.' == 'connection refused'
    E
    E         - connection refused
    E         ? ^
    E         + Connection refused.
    E         ? ^                 +

    tests/integration/test_widget.py:38: AssertionError
    ------------------------------ Captured log call -------------------------------
    WARNING  atlas:test_widget.py:37 retrying: getaddrinfo ENOTFOUND api.example.org
    =============================== warnings summary ===============================
    tests/integration/test_quota.py::test_maps_permission_denied
      {{ws}}/tests/integration/test_quota.py:8: DeprecationWarning: convert_quota() is deprecated and will raise an error in 2.0
        warnings.warn("convert_quota() is deprecated and will raise an error in 2.0", DeprecationWarning)

    tests/integration/test_recipe.py::test_paginates
      {{ws}}/tests/integration/test_recipe.py:8: DeprecationWarning: score_recipe() is deprecated and will raise an error in 5.0
        warnings.warn("score_recipe() is deprecated and will raise an error in 5.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    »FAILED tests/integration/test_widget.py::test_splits_evenly - AssertionError: assert 'Connection refused.' == 'connection refused'

      - connection refused
      ? ^
      + Connection refused.
      ? ^                 +
    =================== 1 failed, 10 passed, 2 warnings in 0.07s ===================
- id: jobs-python-pytest-warn-error
  origin: captured
  cause: code_error
  command: "pytest -W error::FutureWarning"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 29 items

    tests/unit/test_coupon.py .......                                        [ 24%]
    tests/unit/test_cursor.py ......                                         [ 44%]
    tests/unit/test_device.py .F                                             [ 51%]
    tests/unit/test_ledger.py xx.                                            [ 62%]
    tests/unit/test_patient.py .....                                         [ 79%]
    tests/unit/test_playlist.py ......                                       [100%]

    =================================== FAILURES ===================================
    ____________________________ test_limits_page_size _____________________________

        def test_limits_page_size():
    >       score_device(1)

    tests/unit/test_device.py:9:
    _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _

    device = 1

        def score_device(device):
    >       warnings.warn("passing slug positionally is deprecated", FutureWarning)
    »E       FutureWarning: passing slug positionally is deprecated

    larder/device.py:3: FutureWarning
    =============================== warnings summary ===============================
    tests/unit/test_coupon.py::test_retries_after_failure
      {{ws}}/tests/unit/test_coupon.py:14: DeprecationWarning: sync_coupon() is deprecated and will raise an error in 7.0
        warnings.warn("sync_coupon() is deprecated and will raise an error in 7.0", DeprecationWarning)

    tests/unit/test_patient.py::test_caches_results
      {{ws}}/tests/unit/test_patient.py:5: DeprecationWarning: resolve_patient() is deprecated and will raise an error in 6.0
        warnings.warn("resolve_patient() is deprecated and will raise an error in 6.0", DeprecationWarning)

    tests/unit/test_patient.py::test_is_idempotent
      {{ws}}/tests/unit/test_patient.py:17: DeprecationWarning: split_patient() is deprecated and will raise an error in 7.0
        warnings.warn("split_patient() is deprecated and will raise an error in 7.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    »FAILED tests/unit/test_device.py::test_limits_page_size - FutureWarning: passing slug positionally is deprecated
    ============= 1 failed, 26 passed, 2 xfailed, 3 warnings in 0.07s ==============
- id: jobs-python-pytest-timeout
  origin: captured
  cause: code_error
  command: "pytest --timeout=1"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    timeout: 1.0s
    timeout method: signal
    timeout func_only: False
    collected 25 items

    test/test_channel.py x.....                                              [ 24%]
    test/test_frame.py ..x...                                                [ 48%]
    test/test_journal.py ......                                              [ 72%]
    test/test_patient.py ....s                                               [ 92%]
    test/test_shipment.py .F                                                                        [100%]

    =================================== FAILURES ===================================
    __________________________ test_applies_discount_once __________________________

        def test_applies_discount_once():
    >       score_shipment([1])

    test/test_shipment.py:10:
    _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _ _

    shipment = [1]

        def score_shipment(shipment):
            while shipment:
    >           time.sleep(0.1)
    »E           Failed: Timeout (>1.0s) from pytest-timeout.

    cobalt/shipment.py:5: Failed
    ----------------------------- Captured stdout call -----------------------------
    +++++++++++++++++++++++++++++++++++ Timeout ++++++++++++++++++++++++++++++++++++
    ~~~~~~~~~~~~~~~ Stack of Thread-1 (run_server) (139934630049472) ~~~~~~~~~~~~~~~
      File "/opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/threading.py", line 1002, in _bootstrap
        self._bootstrap_inner()
      File "/opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/threading.py", line 1045, in _bootstrap_inner
        self.run()
      File "/opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/threading.py", line 982, in run
        self._target(*self._args, **self._kwargs)
      File "{{ws}}/.venv/lib/python3.11/site-packages/pytest_rerunfailures.py", line 921, in run_server
        conn, _ = self.sock.accept()
      File "/opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/socket.py", line 294, in accept
        fd, addr = self._accept()
    +++++++++++++++++++++++++++++++++++ Timeout ++++++++++++++++++++++++++++++++++++
    =============================== warnings summary ===============================
    test/test_channel.py::test_reports_timeout_error
      {{ws}}/test/test_channel.py:8: DeprecationWarning: render_channel() is deprecated and will raise an error in 6.0
        warnings.warn("render_channel() is deprecated and will raise an error in 6.0", DeprecationWarning)

    test/test_channel.py::test_rounds_half_up
      {{ws}}/test/test_channel.py:11: DeprecationWarning: convert_channel() is deprecated and will raise an error in 7.0
        warnings.warn("convert_channel() is deprecated and will raise an error in 7.0", DeprecationWarning)

    test/test_frame.py::test_returns_error_for_duplicates
      {{ws}}/test/test_frame.py:17: DeprecationWarning: build_frame() is deprecated and will raise an error in 6.0
        warnings.warn("build_frame() is deprecated and will raise an error in 6.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    »FAILED test/test_shipment.py::test_applies_discount_once - Failed: Timeout (>1.0s) from pytest-timeout.
    ======== 1 failed, 21 passed, 1 skipped, 2 xfailed, 3 warnings in 1.10s ========
- id: jobs-python-pytest-rerun
  origin: captured
  cause: code_error
  command: "pytest -v --reruns 2"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- {{ws}}/.venv/bin/python3
    cachedir: .pytest_cache
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collecting ... collected 13 items

    test/test_playlist.py::test_returns_error_for_duplicates SKIPPED (do...) [  7%]
    test/test_playlist.py::test_fails_when_expired PASSED                    [ 15%]
    test/test_playlist.py::test_rounds_half_up PASSED                        [ 23%]
    test/test_playlist.py::test_trims_whitespace PASSED                      [ 30%]
    test/test_playlist.py::test_falls_back_when_not_found PASSED             [ 38%]
    test/test_playlist.py::test_uses_defaults PASSED                         [ 46%]
    test/test_roster.py::test_uses_defaults PASSED                           [ 53%]
    test/test_roster.py::test_does_not_fail_on_null PASSED                   [ 61%]
    test/test_roster.py::test_logs_connection_refused PASSED                 [ 69%]
    test/test_roster.py::test_keeps_order PASSED                             [ 76%]
    test/test_roster.py::test_survives_failed_upload PASSED                  [ 84%]
    test/test_sensor.py::test_trims_whitespace PASSED                        [ 92%]
    test/test_sensor.py::test_handles_leap_year RERUN                        [100%]
    test/test_sensor.py::test_handles_leap_year RERUN                        [100%]
    test/test_sensor.py::test_handles_leap_year FAILED                       [100%]

    =================================== FAILURES ===================================
    ____________________________ test_handles_leap_year ____________________________

        def test_handles_leap_year():
            logging.getLogger("lumen").warning("retrying: upstream timed out after 3000ms")
    >       assert len(rank_sensor(25)) == 930
    »E       assert 0 == 930
    E        +  where 0 = len([])
    E        +    where [] = rank_sensor(25)

    test/test_sensor.py:23: AssertionError
    ------------------------------ Captured log call -------------------------------
    WARNING  lumen:test_sensor.py:22 retrying: upstream timed out after 3000ms
    ------------------------------ Captured log call -------------------------------
    WARNING  lumen:test_sensor.py:22 retrying: upstream timed out after 3000ms
    ------------------------------ Captured log call -------------------------------
    WARNING  lumen:test_sensor.py:22 retrying: upstream timed out after 3000ms
    =========================== short test summary info ============================
    »FAILED test/test_sensor.py::test_handles_leap_year - assert 0 == 930
     +  where 0 = len([])
     +    where [] = rank_sensor(25)
    =============== 1 failed, 11 passed, 1 skipped, 2 rerun in 0.09s ===============
- id: jobs-python-pytest-sqlite
  origin: captured
  cause: code_error
  command: "pytest --tb=short"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 11 items

    test/test_lease.py .x.                                                   [ 27%]
    test/test_locale.py ..x...                                               [ 81%]
    test/test_segment.py .F                                                  [100%]

    =================================== FAILURES ===================================
    ____________________________ test_keeps_nested_keys ____________________________
    test/test_segment.py:37: in test_keeps_nested_keys
        render_segment("x")
    kestrel/segment.py:34: in render_segment
        db.execute("insert into segments values (?)", (segment,))
    »E   sqlite3.IntegrityError: UNIQUE constraint failed: segments.currency
    =============================== warnings summary ===============================
    test/test_lease.py::test_paginates
      {{ws}}/test/test_lease.py:5: DeprecationWarning: validate_lease() is deprecated and will raise an error in 5.0
        warnings.warn("validate_lease() is deprecated and will raise an error in 5.0", DeprecationWarning)

    test/test_locale.py::test_caches_results
      {{ws}}/test/test_locale.py:5: DeprecationWarning: compute_locale() is deprecated and will raise an error in 8.0
        warnings.warn("compute_locale() is deprecated and will raise an error in 8.0", DeprecationWarning)

    test/test_locale.py::test_logs_connection_refused
      {{ws}}/test/test_locale.py:17: DeprecationWarning: encode_locale() is deprecated and will raise an error in 2.0
        warnings.warn("encode_locale() is deprecated and will raise an error in 2.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    »FAILED test/test_segment.py::test_keeps_nested_keys - sqlite3.IntegrityError: UNIQUE constraint failed: segments.currency
    ============== 1 failed, 8 passed, 2 xfailed, 3 warnings in 0.08s ==============
- id: jobs-python-pytest-two
  origin: captured
  cause: code_error
  command: "pytest"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 27 items

    test/test_device.py ...                                                  [ 11%]
    test/test_folder.py .......                                              [ 37%]
    test/test_frame.py ...                                                   [ 48%]
    test/test_parcel.py x.....                                               [ 70%]
    test/test_quota.py .FF                                                   [ 81%]
    test/test_venue.py ..x..                                                 [100%]

    =================================== FAILURES ===================================
    ____________________________ test_limits_page_size _____________________________

        def test_limits_page_size():
    >       assert apply_quota(1) is None
    »E       assert False is None
    E        +  where False = apply_quota(1)

    test/test_quota.py:41: AssertionError
    ______________________________ test_build_roster _______________________________

        def test_build_roster():
    >       [][41]
    »E       IndexError: list index out of range

    test/test_quota.py:44: IndexError
    =============================== warnings summary ===============================
    test/test_venue.py::test_rejects_missing_token
      {{ws}}/test/test_venue.py:20: DeprecationWarning: publish_venue() is deprecated and will raise an error in 3.0
        warnings.warn("publish_venue() is deprecated and will raise an error in 3.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    »FAILED test/test_quota.py::test_limits_page_size - assert False is None
     +  where False = apply_quota(1)
    »FAILED test/test_quota.py::test_build_roster - IndexError: list index out of range
    ============== 2 failed, 23 passed, 2 xfailed, 1 warning in 0.07s ==============
- id: jobs-python-pytest-native
  origin: captured
  cause: code_error
  command: "pytest -q --tb=native"
  log: |2
    x.......F                                                                [100%]
    =================================== FAILURES ===================================
    ____________________________ test_honours_overrides ____________________________
    Traceback (most recent call last):
      File "{{ws}}/.venv/lib/python3.11/site-packages/_pytest/runner.py", line 361, in from_call
        result: TResult | None = func()
                                 ^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/_pytest/runner.py", line 250, in <lambda>
        lambda: runtest_hook(item=item, **kwds),
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/pluggy/_caller.py", line 197, in __call__
        return self._hookexec(
               ^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/pluggy/_manager.py", line 183, in _hookexec
        return self._inner_hookexec(hook_name, methods, kwargs, firstresult)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 195, in _multicall
        raise exception
      File "{{ws}}/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 167, in _multicall
        teardown.throw(exception)
      File "{{ws}}/.venv/lib/python3.11/site-packages/_pytest/logging.py", line 878, in pytest_runtest_call
        yield
      File "{{ws}}/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 167, in _multicall
        teardown.throw(exception)
      File "{{ws}}/.venv/lib/python3.11/site-packages/_pytest/capture.py", line 906, in pytest_runtest_call
        return (yield)
                ^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 167, in _multicall
        teardown.throw(exception)
      File "{{ws}}/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 64, in run_old_style_hookwrapper
        return result.get_result()
               ^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/pluggy/_result.py", line 103, in get_result
        raise exc.with_traceback(tb)
      File "{{ws}}/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 49, in run_old_style_hookwrapper
        res = yield
              ^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 167, in _multicall
        teardown.throw(exception)
      File "{{ws}}/.venv/lib/python3.11/site-packages/_pytest/skipping.py", line 268, in pytest_runtest_call
        return (yield)
                ^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 147, in _multicall
        res = hook_impl.function(*args)
              ^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/_pytest/runner.py", line 184, in pytest_runtest_call
        item.runtest()
      File "{{ws}}/.venv/lib/python3.11/site-packages/_pytest/python.py", line 1798, in runtest
        self.ihook.pytest_pyfunc_call(pyfuncitem=self)
      File "{{ws}}/.venv/lib/python3.11/site-packages/pluggy/_caller.py", line 197, in __call__
        return self._hookexec(
               ^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/pluggy/_manager.py", line 183, in _hookexec
        return self._inner_hookexec(hook_name, methods, kwargs, firstresult)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 195, in _multicall
        raise exception
      File "{{ws}}/.venv/lib/python3.11/site-packages/pluggy/_execution.py", line 147, in _multicall
        res = hook_impl.function(*args)
              ^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/_pytest/python.py", line 187, in pytest_pyfunc_call
        result = testfunction(**testargs)
                 ^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/tests/test_vehicle.py", line 17, in test_honours_overrides
        apply_vehicle(0)
      File "{{ws}}/tundra/vehicle.py", line 11, in apply_vehicle
        return weight
               ^^^^^^
    »UnboundLocalError: cannot access local variable 'weight' where it is not associated with a value
    ------------------------------ Captured log call -------------------------------
    WARNING  tundra:test_vehicle.py:16 retrying: password authentication failed for user app
    =========================== short test summary info ============================
    »FAILED tests/test_vehicle.py::test_honours_overrides - UnboundLocalError: cannot access local variable 'weight' where it is not associated with a value
    1 failed, 7 passed, 1 xfailed in 0.04s
- id: jobs-python-pytest-fixture
  origin: captured
  cause: code_error
  command: "pytest"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 13 items

    tests/test_cart.py s....                                                 [ 38%]
    tests/test_coupon.py .E                                                  [ 53%]
    tests/test_manifest.py .....s                                            [100%]

    ==================================== ERRORS ====================================
    _____________________ ERROR at setup of test_splits_evenly _____________________
    file {{ws}}/tests/test_coupon.py, line 30
      def test_splits_evenly(quota_factory):
    »E       fixture 'quota_factory' not found
    >       available fixtures: cache, capfd, capfdbinary, caplog, capsys, capsysbinary, capteesys, cov, doctest_namespace, monkeypatch, no_cover, platformdirs_isolated, pytestconfig, record_property, record_testsuite_property, record_xml_attribute, recwarn, subtests, testrun_uid, tmp_path, tmp_path_factory, tmpdir, tmpdir_factory, worker_id
    >       use 'pytest --fixtures [testpath]' for help on them.

    {{ws}}/tests/test_coupon.py:30
    =============================== warnings summary ===============================
    tests/test_manifest.py::test_does_not_fail_on_null
      {{ws}}/tests/test_manifest.py:17: DeprecationWarning: rank_manifest() is deprecated and will raise an error in 4.0
        warnings.warn("rank_manifest() is deprecated and will raise an error in 4.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    »ERROR tests/test_coupon.py::test_splits_evenly
    ============== 10 passed, 2 skipped, 1 warning, 1 error in 0.04s ===============
- id: jobs-python-pytest-setup
  origin: captured
  cause: code_error
  command: "pytest -v"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- {{ws}}/.venv/bin/python3
    cachedir: .pytest_cache
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collecting ... collected 17 items

    tests/test_harvest.py::test_uses_defaults PASSED                         [  5%]
    tests/test_harvest.py::test_wraps_fatal_errors PASSED                    [ 11%]
    tests/test_harvest.py::test_accepts_unicode PASSED                       [ 17%]
    tests/test_message.py::test_retries_after_failure PASSED                 [ 23%]
    tests/test_message.py::test_keeps_order PASSED                           [ 29%]
    tests/test_message.py::test_rejects_missing_token PASSED                 [ 35%]
    tests/test_quota.py::test_is_idempotent PASSED                           [ 41%]
    tests/test_quota.py::test_skips_archived ERROR                           [ 47%]
    tests/test_survey.py::test_does_not_fail_on_null PASSED                  [ 52%]
    tests/test_survey.py::test_rejects_missing_token PASSED                  [ 58%]
    tests/test_survey.py::test_ignores_unknown_keys PASSED                   [ 64%]
    tests/test_survey.py::test_wraps_fatal_errors PASSED                     [ 70%]
    tests/test_survey.py::test_survives_failed_upload PASSED                 [ 76%]
    tests/test_tenant.py::test_ignores_unknown_keys PASSED                   [ 82%]
    tests/test_tenant.py::test_returns_error_for_duplicates PASSED           [ 88%]
    tests/test_tenant.py::test_paginates PASSED                              [ 94%]
    tests/test_tenant.py::test_trims_whitespace PASSED                       [100%]

    ==================================== ERRORS ====================================
    ____________________ ERROR at setup of test_skips_archived _____________________

        @pytest.fixture
        def patient():
    >       return encode_quota(version=1)
                   ^^^^^^^^^^^^^^^^^^^^^^^
    »E       TypeError: encode_quota() got an unexpected keyword argument 'version'

    tests/test_quota.py:14: TypeError
    =============================== warnings summary ===============================
    tests/test_survey.py::test_rejects_missing_token
      {{ws}}/tests/test_survey.py:8: DeprecationWarning: split_survey() is deprecated and will raise an error in 3.0
        warnings.warn("split_survey() is deprecated and will raise an error in 3.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    »ERROR tests/test_quota.py::test_skips_archived - TypeError: encode_quota() got an unexpected keyword argument 'version'
    ==================== 16 passed, 1 warning, 1 error in 0.08s ====================
- id: jobs-python-pytest-import-name
  origin: captured
  cause: code_error
  command: "pytest"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 26 items / 1 error

    ==================================== ERRORS ====================================
    __________________ ERROR collecting tests/unit/test_policy.py __________________
    ImportError while importing test module '{{ws}}/tests/unit/test_policy.py'.
    Hint: make sure your test modules/packages have valid Python names.
    Traceback:
    /opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/importlib/__init__.py:126: in import_module
        return _bootstrap._gcd_import(name[level:], package, level)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    tests/unit/test_policy.py:3: in <module>
        from pylon.policy import RecipeStore
    »E   ImportError: cannot import name 'RecipeStore' from 'pylon.policy' ({{ws}}/pylon/policy.py)
    =========================== short test summary info ============================
    »ERROR tests/unit/test_policy.py
    !!!!!!!!!!!!!!!!!!!! Interrupted: 1 error during collection !!!!!!!!!!!!!!!!!!!!
    =============================== 1 error in 0.20s ===============================
- id: jobs-python-pytest-syntax
  origin: captured
  cause: code_error
  command: "python -m pytest -q"
  log: |2
    ==================================== ERRORS ====================================
    __________________ ERROR collecting tests/unit/test_parcel.py __________________
    .venv/lib/python3.11/site-packages/_pytest/python.py:528: in importtestmodule
        mod = import_path(
    .venv/lib/python3.11/site-packages/_pytest/pathlib.py:640: in import_path
        importlib.import_module(module_name)
    /opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/importlib/__init__.py:126: in import_module
        return _bootstrap._gcd_import(name[level:], package, level)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    <frozen importlib._bootstrap>:1204: in _gcd_import
        ???
    <frozen importlib._bootstrap>:1176: in _find_and_load
        ???
    <frozen importlib._bootstrap>:1147: in _find_and_load_unlocked
        ???
    <frozen importlib._bootstrap>:690: in _load_unlocked
        ???
    .venv/lib/python3.11/site-packages/_pytest/assertion/rewrite.py:185: in exec_module
        exec(co, module.__dict__)
    tests/unit/test_parcel.py:2: in <module>
        from cobalt.parcel import *
    »E     File "{{ws}}/cobalt/parcel.py", line 7
    E       def format_parcel(version:
    E                        ^
    »E   SyntaxError: '(' was never closed
    =========================== short test summary info ============================
    »ERROR tests/unit/test_parcel.py
    !!!!!!!!!!!!!!!!!!!! Interrupted: 1 error during collection !!!!!!!!!!!!!!!!!!!!
    1 error in 0.31s
- id: jobs-python-pytest-circular
  origin: captured
  cause: code_error
  command: "pytest -x"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 7 items / 1 error

    ==================================== ERRORS ====================================
    ____________________ ERROR collecting tests/test_segment.py ____________________
    ImportError while importing test module '{{ws}}/tests/test_segment.py'.
    Hint: make sure your test modules/packages have valid Python names.
    Traceback:
    /opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/importlib/__init__.py:126: in import_module
        return _bootstrap._gcd_import(name[level:], package, level)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    tests/test_segment.py:2: in <module>
        from vesper.segment import *
    vesper/segment.py:20: in <module>
        from vesper.glyph import Glyph
    vesper/glyph.py:1: in <module>
        from vesper.segment import Segment
    »E   ImportError: cannot import name 'Segment' from partially initialized module 'vesper.segment' (most likely due to a circular import) ({{ws}}/vesper/segment.py)
    =========================== short test summary info ============================
    »ERROR tests/test_segment.py
    !!!!!!!!!!!!!!!!!!!!!!!!!! stopping after 1 failures !!!!!!!!!!!!!!!!!!!!!!!!!!!
    =============================== 1 error in 0.06s ===============================
- id: jobs-python-pytest-doctest
  origin: captured
  cause: code_error
  command: "pytest --doctest-modules"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 11 items

    saffron/badge.py F                                                       [  9%]
    tests/integration/test_badge.py .                                        [ 18%]
    tests/integration/test_device.py ...                                     [ 45%]
    tests/integration/test_widget.py ......                                  [100%]

    =================================== FAILURES ===================================
    _____________________ [doctest] saffron.badge.split_badge ______________________
    007
    008     >>> split_badge(12)
    Expected:
    »    786
    Got:
    »    6.0

    {{ws}}/saffron/badge.py:8: DocTestFailure
    =============================== warnings summary ===============================
    tests/integration/test_widget.py::test_rejects_missing_token
      {{ws}}/tests/integration/test_widget.py:20: DeprecationWarning: collect_widget() is deprecated and will raise an error in 4.0
        warnings.warn("collect_widget() is deprecated and will raise an error in 4.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    »FAILED saffron/badge.py::saffron.badge.split_badge
    =================== 1 failed, 10 passed, 1 warning in 0.03s ====================
- id: jobs-python-pytest-cov-under
  origin: captured
  cause: code_error
  command: "pytest --cov=atlas --cov-fail-under=85"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 25 items

    tests/unit/test_coupon.py .                                              [  4%]
    tests/unit/test_glyph.py ...x..                                          [ 28%]
    tests/unit/test_parcel.py ...                                            [ 40%]
    tests/unit/test_permit.py s..                                            [ 52%]
    tests/unit/test_report.py x...x.                                         [ 76%]
    tests/unit/test_tile.py ......
    ERROR: Coverage failure: total of 25 is less than fail-under=85
                                                                             [100%]

    =============================== warnings summary ===============================
    tests/unit/test_report.py::test_falls_back_when_not_found
      {{ws}}/tests/unit/test_report.py:20: DeprecationWarning: estimate_report() is deprecated and will raise an error in 9.0
        warnings.warn("estimate_report() is deprecated and will raise an error in 9.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    ================================ tests coverage ================================
    _______________ coverage: platform linux, python 3.11.7-final-0 ________________

    Name                Stmts   Miss  Cover
    ---------------------------------------
    atlas/__init__.py       0      0   100%
    atlas/coupon.py         4      3    25%
    ---------------------------------------
    TOTAL                   4      3    25%
    »FAIL Required test coverage of 85% not reached. Total coverage: 25.00%
    ============= 21 passed, 1 skipped, 3 xfailed, 1 warning in 0.17s ==============
- id: jobs-python-pytest-xpass
  origin: captured
  cause: code_error
  command: "pytest -ra"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 15 items

    tests/unit/test_coupon.py .F                                             [ 13%]
    tests/unit/test_permit.py .......                                        [ 60%]
    tests/unit/test_tariff.py ..x...                                         [100%]

    =================================== FAILURES ===================================
    __________________________ test_applies_discount_once __________________________
    »[XPASS(strict)] version is rounded twice
    =========================== short test summary info ============================
    XFAIL tests/unit/test_tariff.py::test_is_idempotent - known failure upstream
    »FAILED tests/unit/test_coupon.py::test_applies_discount_once - [XPASS(strict)] version is rounded twice
    =================== 1 failed, 13 passed, 1 xfailed in 0.07s ====================
- id: jobs-python-pytest-no-module
  origin: captured
  cause: missing_dependency
  command: "pytest"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 13 items / 1 error

    ==================================== ERRORS ====================================
    _____________ ERROR collecting tests/integration/test_shipment.py ______________
    ImportError while importing test module '{{ws}}/tests/integration/test_shipment.py'.
    Hint: make sure your test modules/packages have valid Python names.
    Traceback:
    /opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/importlib/__init__.py:126: in import_module
        return _bootstrap._gcd_import(name[level:], package, level)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    tests/integration/test_shipment.py:2: in <module>
        from hearth.shipment import *
    hearth/shipment.py:28: in <module>
        import boto3
    »E   ModuleNotFoundError: No module named 'boto3'
    =========================== short test summary info ============================
    ERROR tests/integration/test_shipment.py
    !!!!!!!!!!!!!!!!!!!! Interrupted: 1 error during collection !!!!!!!!!!!!!!!!!!!!
    =============================== 1 error in 0.18s ===============================
  fix: ["pip install boto3"]
- id: jobs-python-pytest-lazy-module
  origin: captured
  cause: missing_dependency
  command: "pytest -v --tb=short"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- {{ws}}/.venv/bin/python3
    cachedir: .pytest_cache
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collecting ... collected 18 items

    tests/integration/test_auction.py::test_caches_results PASSED            [  5%]
    tests/integration/test_auction.py::test_accepts_unicode PASSED           [ 11%]
    tests/integration/test_auction.py::test_handles_empty_input PASSED       [ 16%]
    tests/integration/test_auction.py::test_does_not_fail_on_null PASSED     [ 22%]
    tests/integration/test_auction.py::test_ignores_unknown_keys PASSED      [ 27%]
    tests/integration/test_campaign.py::test_trims_whitespace PASSED         [ 33%]
    tests/integration/test_campaign.py::test_paginates PASSED                [ 38%]
    tests/integration/test_campaign.py::test_is_idempotent PASSED            [ 44%]
    tests/integration/test_campaign.py::test_ignores_unknown_keys XFAIL      [ 50%]
    tests/integration/test_campaign.py::test_raises_error_on_bad_id PASSED   [ 55%]
    tests/integration/test_campaign.py::test_fails_when_expired PASSED       [ 61%]
    tests/integration/test_campaign.py::test_maps_permission_denied PASSED   [ 66%]
    tests/integration/test_cart.py::test_handles_empty_input PASSED          [ 72%]
    tests/integration/test_cart.py::test_includes_tax FAILED                 [ 77%]
    tests/integration/test_permit.py::test_caches_results PASSED             [ 83%]
    tests/integration/test_permit.py::test_raises_error_on_bad_id PASSED     [ 88%]
    tests/integration/test_permit.py::test_trims_whitespace PASSED           [ 94%]
    tests/integration/test_permit.py::test_rounds_half_up PASSED             [100%]

    =================================== FAILURES ===================================
    ______________________________ test_includes_tax _______________________________
    tests/integration/test_cart.py:19: in test_includes_tax
        parse_cart(1)
    wren/cart.py:11: in parse_cart
        from PIL import Image
    »E   ModuleNotFoundError: No module named 'PIL'
    ------------------------------ Captured log call -------------------------------
    WARNING  wren:test_cart.py:18 retrying: password authentication failed for user app
    =========================== short test summary info ============================
    FAILED tests/integration/test_cart.py::test_includes_tax - ModuleNotFoundError: No module named 'PIL'
    =================== 1 failed, 16 passed, 1 xfailed in 0.08s ====================
  fix: ["pip install Pillow"]
- id: jobs-python-pytest-conftest
  origin: captured
  cause: missing_dependency
  command: "pytest -q"
  log: |2
    ImportError while loading conftest '{{ws}}/conftest.py'.
    conftest.py:2: in <module>
        from freezegun import freeze_time
    »E   ModuleNotFoundError: No module named 'freezegun'
  fix: ["pip install freezegun"]
- id: jobs-python-pytest-postgres
  origin: captured
  cause: service_not_ready
  command: "pytest --tb=short"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 24 items

    tests/test_badge.py ......                                               [ 25%]
    tests/test_cart.py .....                                                 [ 45%]
    tests/test_course.py ......                                              [ 70%]
    tests/test_locale.py .E                                                  [ 79%]
    tests/test_recipe.py ..sx.                                               [100%]

    ==================================== ERRORS ====================================
    ____________________ ERROR at setup of test_skips_archived _____________________
    tests/test_locale.py:43: in db
        return parse_locale("acme_test")
               ^^^^^^^^^^^^^^^^^^^^^^^^^
    acme/locale.py:36: in parse_locale
        return psycopg2.connect(host=HOST, port=PORT, dbname=locale)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    .venv/lib/python3.11/site-packages/psycopg2/__init__.py:122: in connect
        conn = _connect(dsn, connection_factory=connection_factory, **kwasync)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    »E   psycopg2.OperationalError: connection to server at "127.0.0.1", port 5432 failed: Connection refused
    E   	Is the server running on that host and accepting TCP/IP connections?
    =============================== warnings summary ===============================
    tests/test_cart.py::test_ignores_unknown_keys
      {{ws}}/tests/test_cart.py:8: DeprecationWarning: split_cart() is deprecated and will raise an error in 5.0
        warnings.warn("split_cart() is deprecated and will raise an error in 5.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    ERROR tests/test_locale.py::test_skips_archived - psycopg2.OperationalError: connection to server at "127.0.0.1", port 5432 failed: Connection refused
    	Is the server running on that host and accepting TCP/IP connections?
    ========= 21 passed, 1 skipped, 1 xfailed, 1 warning, 1 error in 0.15s =========
  fix: ["sudo service postgresql start", "wait 127.0.0.1:5432"]
- id: jobs-python-pytest-redis
  origin: captured
  cause: service_not_ready
  command: "pytest -q --tb=short"
  log: |2
    .F.............x....s...                                                 [100%]
    =================================== FAILURES ===================================
    ____________________________ test_honours_overrides ____________________________
    .venv/lib/python3.11/site-packages/redis/connection.py:1315: in connect_check_health
        sock = self._connect()
               ^^^^^^^^^^^^^^^
    .venv/lib/python3.11/site-packages/redis/connection.py:2068: in _connect
        raise err
    .venv/lib/python3.11/site-packages/redis/connection.py:2047: in _connect
        sock.connect(socket_address)
    E   ConnectionRefusedError: [Errno 111] Connection refused

    The above exception was the direct cause of the following exception:
    tests/test_album.py:19: in test_honours_overrides
        parse_album("k")
    saffron/album.py:13: in parse_album
        return cache.get(album)
               ^^^^^^^^^^^^^^^^
    .venv/lib/python3.11/site-packages/redis/commands/core.py:3451: in get
        return self.execute_command("GET", name, keys=[name])
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    .venv/lib/python3.11/site-packages/redis/client.py:957: in execute_command
        return self._execute_command(*args, **options)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    .venv/lib/python3.11/site-packages/redis/client.py:963: in _execute_command
        conn = self.connection or pool.get_connection()
                                  ^^^^^^^^^^^^^^^^^^^^^
    .venv/lib/python3.11/site-packages/redis/utils.py:377: in wrapper
        return func(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^
    .venv/lib/python3.11/site-packages/redis/connection.py:4413: in get_connection
        self.ensure_connection(connection)
    .venv/lib/python3.11/site-packages/redis/connection.py:4430: in ensure_connection
        connection.connect()
    .venv/lib/python3.11/site-packages/redis/connection.py:1288: in connect
        self.retry.call_with_retry(
    .venv/lib/python3.11/site-packages/redis/retry.py:162: in call_with_retry
        raise error
    .venv/lib/python3.11/site-packages/redis/retry.py:142: in call_with_retry
        return do()
               ^^^^
    .venv/lib/python3.11/site-packages/redis/connection.py:1289: in <lambda>
        lambda: self.connect_check_health(
    .venv/lib/python3.11/site-packages/redis/connection.py:1342: in connect_check_health
        raise conn_error from e
    »E   redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
    ------------------------------ Captured log call -------------------------------
    WARNING  saffron:test_album.py:18 retrying: listen EADDRINUSE: address already in use :::8080
    =========================== short test summary info ============================
    FAILED tests/test_album.py::test_honours_overrides - redis.exceptions.ConnectionError: Error 111 connecting to 127.0.0.1:6379. Connection refused.
    1 failed, 21 passed, 1 skipped, 1 xfailed in 0.71s
  fix: ["sudo service redis-server start", "wait 127.0.0.1:6379"]
- id: jobs-python-pytest-env
  origin: captured
  cause: missing_env
  command: "pytest --tb=short"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 13 items

    test/test_permit.py ......                                               [ 46%]
    test/test_report.py .....                                                [ 84%]
    test/test_route.py .F                                                    [100%]

    =================================== FAILURES ===================================
    _____________________________ test_preserves_case ______________________________
    test/test_route.py:23: in test_preserves_case
        compute_route(1)
    tundra/route.py:17: in compute_route
        return os.environ["ROUTE_API_URL"]
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^
    <frozen os>:679: in __getitem__
        ???
    »E   KeyError: 'ROUTE_API_URL'
    =============================== warnings summary ===============================
    test/test_permit.py::test_keeps_order
      {{ws}}/test/test_permit.py:14: DeprecationWarning: parse_permit() is deprecated and will raise an error in 5.0
        warnings.warn("parse_permit() is deprecated and will raise an error in 5.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    FAILED test/test_route.py::test_preserves_case - KeyError: 'ROUTE_API_URL'
    =================== 1 failed, 12 passed, 1 warning in 0.07s ====================
- id: jobs-python-pytest-env-collect
  origin: captured
  cause: missing_env
  command: "pytest"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 25 items / 1 error

    ==================================== ERRORS ====================================
    ____________________ ERROR collecting tests/test_invoice.py ____________________
    tests/test_invoice.py:2: in <module>
        from larder.invoice import *
    larder/invoice.py:27: in <module>
        raise RuntimeError("DATABASE_URL environment variable is not set")
    »E   RuntimeError: DATABASE_URL environment variable is not set
    =========================== short test summary info ============================
    ERROR tests/test_invoice.py - RuntimeError: DATABASE_URL environment variable is not set
    !!!!!!!!!!!!!!!!!!!! Interrupted: 1 error during collection !!!!!!!!!!!!!!!!!!!!
    =============================== 1 error in 0.19s ===============================
- id: jobs-python-pytest-program
  origin: captured
  cause: missing_command
  command: "pytest -v --tb=short"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- {{ws}}/.venv/bin/python3
    cachedir: .pytest_cache
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collecting ... collected 12 items

    tests/test_badge.py::test_raises_error_on_bad_id PASSED                  [  8%]
    tests/test_badge.py::test_handles_empty_input PASSED                     [ 16%]
    tests/test_badge.py::test_returns_error_for_duplicates PASSED            [ 25%]
    tests/test_badge.py::test_uses_defaults PASSED                           [ 33%]
    tests/test_badge.py::test_survives_failed_upload PASSED                  [ 41%]
    tests/test_coupon.py::test_is_idempotent PASSED                          [ 50%]
    tests/test_coupon.py::test_maps_permission_denied XFAIL (known failu...) [ 58%]
    tests/test_coupon.py::test_keeps_order PASSED                            [ 66%]
    tests/test_coupon.py::test_logs_connection_refused PASSED                [ 75%]
    tests/test_coupon.py::test_falls_back_when_not_found PASSED              [ 83%]
    tests/test_policy.py::test_uses_defaults PASSED                          [ 91%]
    tests/test_policy.py::test_preserves_case FAILED                         [100%]

    =================================== FAILURES ===================================
    _____________________________ test_preserves_case ______________________________
    tests/test_policy.py:22: in test_preserves_case
        compute_policy("clip.mp4")
    hearth/policy.py:15: in compute_policy
        subprocess.run(["ffmpeg", "-i", policy], check=True)
    /opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/subprocess.py:548: in run
        with Popen(*popenargs, **kwargs) as process:
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^
    /opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/subprocess.py:1026: in __init__
        self._execute_child(args, executable, preexec_fn, close_fds,
    /opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/subprocess.py:1950: in _execute_child
        raise child_exception_type(errno_num, err_msg, err_filename)
    »E   FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'
    ------------------------------ Captured log call -------------------------------
    WARNING  hearth:test_policy.py:21 retrying: ffprobe: command not found
    =============================== warnings summary ===============================
    tests/test_badge.py::test_handles_empty_input
      {{ws}}/tests/test_badge.py:8: DeprecationWarning: compute_badge() is deprecated and will raise an error in 2.0
        warnings.warn("compute_badge() is deprecated and will raise an error in 2.0", DeprecationWarning)

    tests/test_badge.py::test_survives_failed_upload
      {{ws}}/tests/test_badge.py:17: DeprecationWarning: format_badge() is deprecated and will raise an error in 7.0
        warnings.warn("format_badge() is deprecated and will raise an error in 7.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    FAILED tests/test_policy.py::test_preserves_case - FileNotFoundError: [Errno 2] No such file or directory: 'ffmpeg'
    ============= 1 failed, 10 passed, 1 xfailed, 2 warnings in 0.11s ==============
  fix: ["sudo apt-get install -y ffmpeg"]
- id: jobs-python-pytest-shared-lib
  origin: captured
  cause: missing_system_library
  command: "pytest -q --tb=short"
  log: |2
    ==================================== ERRORS ====================================
    __________________ ERROR collecting tests/unit/test_payout.py __________________
    tests/unit/test_payout.py:2: in <module>
        from mosaic.payout import *
    mosaic/payout.py:3: in <module>
        lib = ctypes.CDLL("libzbar.so.0")
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^
    /opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/ctypes/__init__.py:376: in __init__
        self._handle = _dlopen(self._name, mode)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^
    »E   OSError: libzbar.so.0: cannot open shared object file: No such file or directory
    =========================== short test summary info ============================
    ERROR tests/unit/test_payout.py - OSError: libzbar.so.0: cannot open shared object file: No such file or directory
    !!!!!!!!!!!!!!!!!!!! Interrupted: 1 error during collection !!!!!!!!!!!!!!!!!!!!
    1 error in 0.23s
  fix: ["sudo apt-get install -y libzbar0"]
- id: jobs-python-pytest-pass-1
  origin: captured
  cause: none
  command: "pytest"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 20 items

    tests/unit/test_permit.py::test_logs_connection_refused PASSED           [  5%]
    tests/unit/test_permit.py::test_reports_timeout_error PASSED             [ 10%]
    tests/unit/test_permit.py::test_paginates PASSED                         [ 15%]
    tests/unit/test_policy.py::test_raises_error_on_bad_id PASSED            [ 20%]
    tests/unit/test_policy.py::test_keeps_order PASSED                       [ 25%]
    tests/unit/test_policy.py::test_paginates PASSED                         [ 30%]
    tests/unit/test_policy.py::test_fails_when_expired PASSED                [ 35%]
    tests/unit/test_policy.py::test_does_not_fail_on_null PASSED             [ 40%]
    tests/unit/test_policy.py::test_ignores_unknown_keys PASSED              [ 45%]
    tests/unit/test_report.py::test_falls_back_when_not_found PASSED         [ 50%]
    tests/unit/test_report.py::test_handles_leap_year
    -------------------------------- live log call ---------------------------------
    ERROR    root:test_report.py:12 EACCES: permission denied, open /var/log/app.log
    PASSED                                                                   [ 55%]
    tests/unit/test_voucher.py::test_uses_defaults PASSED                    [ 60%]
    tests/unit/test_voucher.py::test_raises_error_on_bad_id
    -------------------------------- live log call ---------------------------------
    ERROR    wren.voucher:test_voucher.py:8 getaddrinfo ENOTFOUND api.example.org
    PASSED                                                                   [ 65%]
    tests/unit/test_voucher.py::test_rounds_half_up
    -------------------------------- live log call ---------------------------------
    ERROR    wren.voucher:test_voucher.py:11 connect ECONNREFUSED 127.0.0.1:6379
    PASSED                                                                   [ 70%]
    tests/unit/test_widget.py::test_handles_empty_input PASSED               [ 75%]
    tests/unit/test_widget.py::test_keeps_order PASSED                       [ 80%]
    tests/unit/test_widget.py::test_maps_permission_denied
    -------------------------------- live log call ---------------------------------
    ERROR    wren.widget:test_widget.py:11 password authentication failed for user app
    PASSED                                                                   [ 85%]
    tests/unit/test_widget.py::test_ignores_unknown_keys PASSED              [ 90%]
    tests/unit/test_widget.py::test_is_idempotent PASSED                     [ 95%]
    tests/unit/test_widget.py::test_fails_when_expired PASSED                [100%]

    =============================== warnings summary ===============================
    tests/unit/test_policy.py::test_paginates
      {{ws}}/tests/unit/test_policy.py:11: DeprecationWarning: collect_policy() is deprecated and will raise an error in 9.0
        warnings.warn("collect_policy() is deprecated and will raise an error in 9.0", DeprecationWarning)

    tests/unit/test_policy.py::test_fails_when_expired
      {{ws}}/tests/unit/test_policy.py:14: DeprecationWarning: estimate_policy() is deprecated and will raise an error in 8.0
        warnings.warn("estimate_policy() is deprecated and will raise an error in 8.0", DeprecationWarning)

    tests/unit/test_widget.py::test_handles_empty_input
      {{ws}}/tests/unit/test_widget.py:5: DeprecationWarning: encode_widget() is deprecated and will raise an error in 6.0
        warnings.warn("encode_widget() is deprecated and will raise an error in 6.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    ======================== 20 passed, 3 warnings in 0.05s ========================
- id: jobs-python-pytest-pass-2
  origin: captured
  cause: none
  command: "pytest -v"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- {{ws}}/.venv/bin/python3
    cachedir: .pytest_cache
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collecting ... collected 20 items

    test/test_beacon.py::test_uses_defaults PASSED                           [  5%]
    test/test_beacon.py::test_preserves_case PASSED                          [ 10%]
    test/test_contract.py::test_handles_empty_input PASSED                   [ 15%]
    test/test_contract.py::test_retries_after_failure PASSED                 [ 20%]
    test/test_contract.py::test_is_idempotent PASSED                         [ 25%]
    test/test_contract.py::test_uses_defaults PASSED                         [ 30%]
    test/test_contract.py::test_raises_error_on_bad_id PASSED                [ 35%]
    test/test_contract.py::test_rounds_half_up PASSED                        [ 40%]
    test/test_contract.py::test_keeps_order PASSED                           [ 45%]
    test/test_coupon.py::test_is_idempotent PASSED                           [ 50%]
    test/test_coupon.py::test_wraps_fatal_errors PASSED                      [ 55%]
    test/test_coupon.py::test_returns_error_for_duplicates PASSED            [ 60%]
    test/test_coupon.py::test_retries_after_failure PASSED                   [ 65%]
    test/test_coupon.py::test_logs_connection_refused PASSED                 [ 70%]
    test/test_voucher.py::test_caches_results PASSED                         [ 75%]
    test/test_voucher.py::test_does_not_fail_on_null PASSED                  [ 80%]
    test/test_voucher.py::test_falls_back_when_not_found PASSED              [ 85%]
    test/test_voucher.py::test_rejects_missing_token PASSED                  [ 90%]
    test/test_voucher.py::test_fails_when_expired PASSED                     [ 95%]
    test/test_voucher.py::test_trims_whitespace PASSED                       [100%]

    =============================== warnings summary ===============================
    test/test_contract.py::test_uses_defaults
      {{ws}}/test/test_contract.py:14: DeprecationWarning: rank_contract() is deprecated and will raise an error in 6.0
        warnings.warn("rank_contract() is deprecated and will raise an error in 6.0", DeprecationWarning)

    test/test_contract.py::test_rounds_half_up
      {{ws}}/test/test_contract.py:20: DeprecationWarning: estimate_contract() is deprecated and will raise an error in 9.0
        warnings.warn("estimate_contract() is deprecated and will raise an error in 9.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    ======================== 20 passed, 2 warnings in 0.06s ========================
- id: jobs-python-pytest-pass-3
  origin: captured
  cause: none
  command: "pytest -q -rA"
  log: |2
    .....................s.....                                              [100%]
    =============================== warnings summary ===============================
    tests/unit/test_channel.py::test_maps_permission_denied
      {{ws}}/tests/unit/test_channel.py:11: DeprecationWarning: sync_channel() is deprecated and will raise an error in 3.0
        warnings.warn("sync_channel() is deprecated and will raise an error in 3.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    ==================================== PASSES ====================================
    ___________________________ test_fails_when_expired ____________________________
    ------------------------------ Captured log call -------------------------------
    ERROR    nimbus.batch:test_batch.py:5 password authentication failed for user app
    ______________________ test_returns_error_for_duplicates _______________________
    ------------------------------ Captured log call -------------------------------
    ERROR    nimbus.batch:test_batch.py:14 normalize failed, using fallback
    Traceback (most recent call last):
      File "{{ws}}/tests/unit/test_batch.py", line 12, in test_returns_error_for_duplicates
        raise OSError("ffprobe: command not found")
    OSError: ffprobe: command not found
    ___________________________ test_wraps_fatal_errors ____________________________
    ------------------------------ Captured log call -------------------------------
    ERROR    nimbus.batch:test_batch.py:20 estimate failed, using fallback
    Traceback (most recent call last):
      File "{{ws}}/tests/unit/test_batch.py", line 18, in test_wraps_fatal_errors
        raise OSError("EACCES: permission denied, open /var/log/app.log")
    OSError: EACCES: permission denied, open /var/log/app.log
    _____________________________ test_escapes_quotes ______________________________
    ------------------------------ Captured log call -------------------------------
    WARNING  nimbus:test_cart.py:20 retrying: relation users does not exist
    ERROR    root:test_cart.py:21 getaddrinfo ENOTFOUND api.example.org
    ____________________________ test_trims_whitespace _____________________________
    ------------------------------ Captured log call -------------------------------
    ERROR    nimbus.device:test_device.py:26 resolve failed, using fallback
    Traceback (most recent call last):
      File "{{ws}}/tests/unit/test_device.py", line 24, in test_trims_whitespace
        raise OSError("401 Unauthorized: token expired")
    OSError: 401 Unauthorized: token expired
    __________________________ test_does_not_fail_on_null __________________________
    ------------------------------ Captured log call -------------------------------
    ERROR    nimbus.receipt:test_receipt.py:14 401 Unauthorized: token expired
    =========================== short test summary info ============================
    PASSED tests/unit/test_batch.py::test_fails_when_expired
    PASSED tests/unit/test_batch.py::test_logs_connection_refused
    PASSED tests/unit/test_batch.py::test_returns_error_for_duplicates
    PASSED tests/unit/test_batch.py::test_wraps_fatal_errors
    PASSED tests/unit/test_cart.py::test_survives_failed_upload
    PASSED tests/unit/test_cart.py::test_escapes_quotes
    PASSED tests/unit/test_channel.py::test_is_idempotent
    PASSED tests/unit/test_channel.py::test_caches_results
    PASSED tests/unit/test_channel.py::test_maps_permission_denied
    PASSED tests/unit/test_device.py::test_wraps_fatal_errors
    PASSED tests/unit/test_device.py::test_returns_error_for_duplicates
    PASSED tests/unit/test_device.py::test_paginates
    PASSED tests/unit/test_device.py::test_caches_results
    PASSED tests/unit/test_device.py::test_retries_after_failure
    PASSED tests/unit/test_device.py::test_is_idempotent
    PASSED tests/unit/test_device.py::test_trims_whitespace
    PASSED tests/unit/test_parcel.py::test_keeps_order
    PASSED tests/unit/test_parcel.py::test_reports_timeout_error
    PASSED tests/unit/test_parcel.py::test_uses_defaults
    PASSED tests/unit/test_parcel.py::test_raises_error_on_bad_id
    PASSED tests/unit/test_receipt.py::test_trims_whitespace
    PASSED tests/unit/test_receipt.py::test_ignores_unknown_keys
    PASSED tests/unit/test_receipt.py::test_does_not_fail_on_null
    PASSED tests/unit/test_receipt.py::test_keeps_order
    PASSED tests/unit/test_receipt.py::test_is_idempotent
    PASSED tests/unit/test_receipt.py::test_fails_when_expired
    SKIPPED [1] tests/unit/test_receipt.py:8: docker is not available
    26 passed, 1 skipped, 1 warning in 0.06s
- id: jobs-python-pytest-pass-4
  origin: captured
  cause: none
  command: "pytest -n 2 -v -rxs"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- {{ws}}/.venv/bin/python3
    cachedir: .pytest_cache
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    created: 2/2 workers
    2 workers [23 items]

    scheduling tests via LoadScheduling

    test/test_badge.py::test_keeps_order
    [gw1] [  4%] PASSED test/test_badge.py::test_keeps_order
    test/test_badge.py::test_falls_back_when_not_found
    [gw0] [  8%] PASSED test/test_badge.py::test_falls_back_when_not_found
    test/test_badge.py::test_is_idempotent
    [gw1] [ 13%] PASSED test/test_badge.py::test_is_idempotent
    test/test_badge.py::test_uses_defaults
    [gw1] [ 17%] PASSED test/test_badge.py::test_uses_defaults
    test/test_badge.py::test_logs_connection_refused
    [gw1] [ 21%] PASSED test/test_badge.py::test_logs_connection_refused
    test/test_badge.py::test_wraps_fatal_errors
    [gw0] [ 26%] PASSED test/test_badge.py::test_wraps_fatal_errors
    test/test_badge.py::test_fails_when_expired
    test/test_batch.py::test_keeps_order
    [gw0] [ 30%] PASSED test/test_batch.py::test_keeps_order
    test/test_batch.py::test_sorts_newest_first
    [gw1] [ 34%] PASSED test/test_badge.py::test_fails_when_expired
    [gw0] [ 39%] PASSED test/test_batch.py::test_sorts_newest_first
    test/test_contract.py::test_caches_results
    [gw1] [ 43%] PASSED test/test_contract.py::test_caches_results
    test/test_contract.py::test_raises_error_on_bad_id
    test/test_contract.py::test_reports_timeout_error
    [gw0] [ 47%] PASSED test/test_contract.py::test_reports_timeout_error
    [gw1] [ 52%] PASSED test/test_contract.py::test_raises_error_on_bad_id
    test/test_recipe.py::test_logs_connection_refused
    test/test_recipe.py::test_rejects_missing_token
    [gw0] [ 56%] PASSED test/test_recipe.py::test_rejects_missing_token
    [gw1] [ 60%] PASSED test/test_recipe.py::test_logs_connection_refused
    test/test_recipe.py::test_returns_error_for_duplicates
    [gw0] [ 65%] PASSED test/test_recipe.py::test_returns_error_for_duplicates
    test/test_recipe.py::test_fails_when_expired
    test/test_recipe.py::test_paginates
    [gw0] [ 69%] PASSED test/test_recipe.py::test_paginates
    [gw1] [ 73%] PASSED test/test_recipe.py::test_fails_when_expired
    test/test_sample.py::test_ignores_unknown_keys
    [gw0] [ 78%] PASSED test/test_sample.py::test_ignores_unknown_keys
    test/test_sample.py::test_wraps_fatal_errors
    [gw1] [ 82%] PASSED test/test_sample.py::test_wraps_fatal_errors
    test/test_sample.py::test_raises_error_on_bad_id
    [gw0] [ 86%] PASSED test/test_sample.py::test_raises_error_on_bad_id
    test/test_sample.py::test_falls_back_when_not_found
    [gw1] [ 91%] PASSED test/test_sample.py::test_falls_back_when_not_found
    test/test_sample.py::test_logs_connection_refused
    [gw0] [ 95%] PASSED test/test_sample.py::test_logs_connection_refused
    test/test_sample.py::test_caches_results
    [gw1] [100%] XFAIL test/test_sample.py::test_caches_results

    =============================== warnings summary ===============================
    test/test_contract.py::test_raises_error_on_bad_id
      {{ws}}/test/test_contract.py:11: DeprecationWarning: build_contract() is deprecated and will raise an error in 7.0
        warnings.warn("build_contract() is deprecated and will raise an error in 7.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    XFAIL test/test_sample.py::test_caches_results - known failure upstream
    =================== 22 passed, 1 xfailed, 1 warning in 1.53s ===================
- id: jobs-python-pytest-pass-5
  origin: captured
  cause: none
  command: "pytest --cov=larder --cov-fail-under=50 -ra"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 26 items

    tests/integration/test_bucket.py ..                                      [  7%]
    tests/integration/test_device.py ....                                    [ 23%]
    tests/integration/test_forecast.py .....s                                [ 46%]
    tests/integration/test_locale.py ...                                     [ 57%]
    tests/integration/test_manifest.py ......                                [ 80%]
    tests/integration/test_survey.py .....                                   [100%]

    =============================== warnings summary ===============================
    tests/integration/test_survey.py::test_accepts_unicode
      {{ws}}/tests/integration/test_survey.py:5: DeprecationWarning: rank_survey() is deprecated and will raise an error in 2.0
        warnings.warn("rank_survey() is deprecated and will raise an error in 2.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    ================================ tests coverage ================================
    _______________ coverage: platform linux, python 3.11.7-final-0 ________________

    Name                 Stmts   Miss  Cover
    ----------------------------------------
    larder/__init__.py       0      0   100%
    larder/bucket.py         1      0   100%
    ----------------------------------------
    TOTAL                    1      0   100%
    Required test coverage of 50% reached. Total coverage: 100.00%
    =========================== short test summary info ============================
    SKIPPED [1] tests/integration/test_forecast.py:20: docker is not available
    =================== 25 passed, 1 skipped, 1 warning in 0.19s ===================
- id: jobs-python-pytest-pass-6
  origin: captured
  cause: none
  command: "python -m pytest -v"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- {{ws}}/.venv/bin/python
    cachedir: .pytest_cache
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collecting ... collected 16 items

    tests/unit/test_lease.py::test_caches_results PASSED                     [  6%]
    tests/unit/test_lease.py::test_uses_defaults PASSED                      [ 12%]
    tests/unit/test_lease.py::test_returns_error_for_duplicates SKIPPED      [ 18%]
    tests/unit/test_lease.py::test_trims_whitespace
    -------------------------------- live log call ---------------------------------
    ERROR    atlas.lease:test_lease.py:14 listen EADDRINUSE: address already in use :::8080
    PASSED                                                                   [ 25%]
    tests/unit/test_lease.py::test_keeps_order PASSED                        [ 31%]
    tests/unit/test_lease.py::test_does_not_fail_on_null PASSED              [ 37%]
    tests/unit/test_playlist.py::test_caches_results
    -------------------------------- live log call ---------------------------------
    ERROR    atlas.playlist:test_playlist.py:8 merge failed, using fallback
    Traceback (most recent call last):
      File "{{ws}}/tests/unit/test_playlist.py", line 6, in test_caches_results
        raise OSError("401 Unauthorized: token expired")
    OSError: 401 Unauthorized: token expired
    PASSED                                                                   [ 43%]
    tests/unit/test_playlist.py::test_rejects_missing_token
    -------------------------------- live log call ---------------------------------
    ERROR    atlas.playlist:test_playlist.py:11 upstream timed out after 3000ms
    PASSED                                                                   [ 50%]
    tests/unit/test_playlist.py::test_falls_back_when_not_found XFAIL (k...) [ 56%]
    tests/unit/test_segment.py::test_wraps_fatal_errors PASSED               [ 62%]
    tests/unit/test_segment.py::test_preserves_case
    -------------------------------- live log call ---------------------------------
    ERROR    root:test_segment.py:20 EACCES: permission denied, open /var/log/app.log
    PASSED                                                                   [ 68%]
    tests/unit/test_venue.py::test_ignores_unknown_keys PASSED               [ 75%]
    tests/unit/test_venue.py::test_uses_defaults PASSED                      [ 81%]
    tests/unit/test_venue.py::test_caches_results PASSED                     [ 87%]
    tests/unit/test_venue.py::test_survives_failed_upload PASSED             [ 93%]
    tests/unit/test_venue.py::test_returns_error_for_duplicates PASSED       [100%]

    =============================== warnings summary ===============================
    tests/unit/test_venue.py::test_caches_results
      {{ws}}/tests/unit/test_venue.py:11: DeprecationWarning: rank_venue() is deprecated and will raise an error in 9.0
        warnings.warn("rank_venue() is deprecated and will raise an error in 9.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    ============= 14 passed, 1 skipped, 1 xfailed, 1 warning in 0.08s ==============
- id: jobs-python-pytest-pass-7
  origin: captured
  cause: none
  command: "pytest -q -rP"
  log: |2
    ..........                                                               [100%]
    ==================================== PASSES ====================================
    ____________________________ test_handles_leap_year ____________________________
    ------------------------------ Captured log call -------------------------------
    WARNING  atlas:test_tile.py:40 retrying: certificate verify failed
    ERROR    root:test_tile.py:41 EACCES: permission denied, open /var/log/app.log
    ________________________________ test_paginates ________________________________
    ------------------------------ Captured log call -------------------------------
    ERROR    atlas.vehicle:test_vehicle.py:11 rank failed, using fallback
    Traceback (most recent call last):
      File "{{ws}}/tests/test_vehicle.py", line 9, in test_paginates
        raise OSError("401 Unauthorized: token expired")
    OSError: 401 Unauthorized: token expired
    10 passed in 0.03s
- id: jobs-python-pytest-pass-flaky
  origin: captured
  cause: none
  command: "pytest -v --reruns 2 -rR"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0 -- {{ws}}/.venv/bin/python3
    cachedir: .pytest_cache
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collecting ... collected 29 items

    test/test_campaign.py::test_rejects_missing_token PASSED                 [  3%]
    test/test_campaign.py::test_survives_failed_upload SKIPPED (No modul...) [  6%]
    test/test_campaign.py::test_is_idempotent PASSED                         [ 10%]
    test/test_campaign.py::test_caches_results PASSED                        [ 13%]
    test/test_campaign.py::test_maps_permission_denied XFAIL (known fail...) [ 17%]
    test/test_campaign.py::test_raises_error_on_bad_id PASSED                [ 20%]
    test/test_campaign.py::test_returns_error_for_duplicates PASSED          [ 24%]
    test/test_coupon.py::test_returns_error_for_duplicates PASSED            [ 27%]
    test/test_coupon.py::test_handles_empty_input PASSED                     [ 31%]
    test/test_coupon.py::test_rejects_missing_token PASSED                   [ 34%]
    test/test_coupon.py::test_paginates PASSED                               [ 37%]
    test/test_coupon.py::test_does_not_fail_on_null PASSED                   [ 41%]
    test/test_coupon.py::test_survives_failed_upload XFAIL (known failur...) [ 44%]
    test/test_coupon.py::test_retries_after_failure PASSED                   [ 48%]
    test/test_ledger.py::test_wraps_fatal_errors PASSED                      [ 51%]
    test/test_ledger.py::test_maps_permission_denied PASSED                  [ 55%]
    test/test_ledger.py::test_handles_empty_input XFAIL (known failure u...) [ 58%]
    test/test_ledger.py::test_keeps_order PASSED                             [ 62%]
    test/test_ledger.py::test_falls_back_when_not_found PASSED               [ 65%]
    test/test_ledger.py::test_trims_whitespace SKIPPED (No module named ...) [ 68%]
    test/test_message.py::test_retries_after_failure PASSED                  [ 72%]
    test/test_message.py::test_keeps_nested_keys RERUN                       [ 75%]
    test/test_message.py::test_keeps_nested_keys PASSED                      [ 75%]
    test/test_patient.py::test_retries_after_failure PASSED                  [ 79%]
    test/test_patient.py::test_reports_timeout_error PASSED                  [ 82%]
    test/test_patient.py::test_survives_failed_upload PASSED                 [ 86%]
    test/test_segment.py::test_caches_results PASSED                         [ 89%]
    test/test_segment.py::test_survives_failed_upload PASSED                 [ 93%]
    test/test_segment.py::test_uses_defaults PASSED                          [ 96%]
    test/test_segment.py::test_returns_error_for_duplicates PASSED           [100%]

    =========================== rerun test summary info ============================
    RERUN test/test_message.py::test_keeps_nested_keys
    PASSED test/test_message.py::test_keeps_nested_keys
    ============== 24 passed, 2 skipped, 3 xfailed, 1 rerun in 0.11s ===============
- id: jobs-python-pytest-pass-thread
  origin: captured
  cause: none
  command: "pytest"
  log: |2
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 15 items

    tests/unit/test_frame.py ..                                              [ 13%]
    tests/unit/test_harvest.py ..s.                                          [ 40%]
    tests/unit/test_locale.py ...x.x                                         [ 80%]
    tests/unit/test_quota.py ...                                             [100%]

    =============================== warnings summary ===============================
    tests/unit/test_frame.py::test_includes_tax
      {{ws}}/.venv/lib/python3.11/site-packages/_pytest/threadexception.py:54: PytestUnhandledThreadExceptionWarning: Exception in thread Thread-2 (split_frame)

      Traceback (most recent call last):
        File "/opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/threading.py", line 1045, in _bootstrap_inner
          self.run()
        File "/opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/threading.py", line 982, in run
          self._target(*self._args, **self._kwargs)
        File "{{ws}}/mosaic/frame.py", line 7, in split_frame
          raise ConnectionResetError(104, "Connection reset by peer")
      ConnectionResetError: [Errno 104] Connection reset by peer

      Enable tracemalloc to get traceback where the object was allocated.
      See https://docs.pytest.org/en/stable/how-to/capture-warnings.html#resource-warnings for more info.
        warnings.warn(pytest.PytestUnhandledThreadExceptionWarning(msg))

    tests/unit/test_locale.py::test_returns_error_for_duplicates
      {{ws}}/tests/unit/test_locale.py:5: DeprecationWarning: encode_locale() is deprecated and will raise an error in 8.0
        warnings.warn("encode_locale() is deprecated and will raise an error in 8.0", DeprecationWarning)

    tests/unit/test_quota.py::test_logs_connection_refused
      {{ws}}/tests/unit/test_quota.py:11: DeprecationWarning: apply_quota() is deprecated and will raise an error in 3.0
        warnings.warn("apply_quota() is deprecated and will raise an error in 3.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    ============= 12 passed, 1 skipped, 2 xfailed, 3 warnings in 0.09s =============
- id: jobs-python-unittest-equal
  origin: captured
  cause: code_error
  command: "python -m unittest -v"
  log: |2
    test_accepts_unicode (tests.test_ledger.LedgerTests.test_accepts_unicode) ... ok
    test_falls_back_when_not_found (tests.test_ledger.LedgerTests.test_falls_back_when_not_found) ... ok
    test_limits_page_size (tests.test_ledger.LedgerTests.test_limits_page_size) ... FAIL
    test_logs_connection_refused (tests.test_ledger.LedgerTests.test_logs_connection_refused) ... ok
    test_paginates (tests.test_ledger.LedgerTests.test_paginates) ... ok
    test_retries_after_failure (tests.test_ledger.LedgerTests.test_retries_after_failure) ... {{ws}}/tests/test_ledger.py:47: DeprecationWarning: cursor.version is deprecated
      warnings.warn("cursor.version is deprecated", DeprecationWarning)
    ok
    test_survives_failed_upload (tests.test_ledger.LedgerTests.test_survives_failed_upload) ... ERROR:root:could not encode cursor
    Traceback (most recent call last):
      File "{{ws}}/tests/test_ledger.py", line 41, in test_survives_failed_upload
        raise RuntimeError("certificate verify failed")
    RuntimeError: certificate verify failed
    ok
    test_trims_whitespace (tests.test_ledger.LedgerTests.test_trims_whitespace) ... ok
    test_wraps_fatal_errors (tests.test_ledger.LedgerTests.test_wraps_fatal_errors) ... ok

    ======================================================================
    »FAIL: test_limits_page_size (tests.test_ledger.LedgerTests.test_limits_page_size)
    ----------------------------------------------------------------------
    Traceback (most recent call last):
      File "{{ws}}/tests/test_ledger.py", line 57, in test_limits_page_size
        self.assertEqual(["version", "priority"], ["priority", "version"])
    »AssertionError: Lists differ: ['version', 'priority'] != ['priority', 'version']

    First differing element 0:
    'version'
    'priority'

    - ['version', 'priority']
    + ['priority', 'version']

    ----------------------------------------------------------------------
    Ran 9 tests in 0.004s

    FAILED (failures=1)
- id: jobs-python-unittest-error
  origin: captured
  cause: code_error
  command: "python -m unittest discover"
  log: |2
    ..ERROR:root:could not parse lease
    Traceback (most recent call last):
      File "{{ws}}/tests/test_batch.py", line 24, in test_is_idempotent
        raise RuntimeError("relation users does not exist")
    RuntimeError: relation users does not exist
    ......E{{ws}}/tests/test_batch.py:30: DeprecationWarning: lease.offset is deprecated
      warnings.warn("lease.offset is deprecated", DeprecationWarning)
    ...
    ======================================================================
    »ERROR: test_sorts_newest_first (tests.test_batch.BatchTests.test_sorts_newest_first)
    ----------------------------------------------------------------------
    Traceback (most recent call last):
      File "{{ws}}/tests/test_batch.py", line 46, in test_sorts_newest_first
        int("39.5")
    »ValueError: invalid literal for int() with base 10: '39.5'

    ----------------------------------------------------------------------
    Ran 12 tests in 0.002s

    FAILED (errors=1)
- id: jobs-python-unittest-subtest
  origin: captured
  cause: code_error
  command: "python -m unittest"
  log: |2
    .F......ERROR:root:could not estimate badge
    Traceback (most recent call last):
      File "{{ws}}/tests/test_manifest.py", line 45, in test_logs_connection_refused
        raise RuntimeError("SENTRY_DSN is not set")
    RuntimeError: SENTRY_DSN is not set
    ...{{ws}}/tests/test_manifest.py:51: DeprecationWarning: badge.region is deprecated
      warnings.warn("badge.region is deprecated", DeprecationWarning)
    ....
    ======================================================================
    »FAIL: test_applies_discount_once (tests.test_manifest.ManifestTests.test_applies_discount_once) (region=373)
    ----------------------------------------------------------------------
    Traceback (most recent call last):
      File "{{ws}}/tests/test_manifest.py", line 75, in test_applies_discount_once
        self.assertLess(region, 100)
    »AssertionError: 373 not less than 100

    ----------------------------------------------------------------------
    Ran 15 tests in 0.001s

    FAILED (failures=1)
- id: jobs-python-unittest-module
  origin: captured
  cause: missing_dependency
  command: "python -m unittest -v"
  log: |2
    test_falls_back_when_not_found (tests.test_coupon.CouponTests.test_falls_back_when_not_found) ... ERROR:root:could not compute widget
    Traceback (most recent call last):
      File "{{ws}}/tests/test_coupon.py", line 46, in test_falls_back_when_not_found
        raise RuntimeError("ffprobe: command not found")
    RuntimeError: ffprobe: command not found
    ok
    test_ignores_unknown_keys (tests.test_coupon.CouponTests.test_ignores_unknown_keys) ... ok
    test_is_idempotent (tests.test_coupon.CouponTests.test_is_idempotent) ... ok
    test_logs_connection_refused (tests.test_coupon.CouponTests.test_logs_connection_refused) ... ok
    test_maps_permission_denied (tests.test_coupon.CouponTests.test_maps_permission_denied) ... ok
    test_paginates (tests.test_coupon.CouponTests.test_paginates) ... ok
    test_raises_error_on_bad_id (tests.test_coupon.CouponTests.test_raises_error_on_bad_id) ... {{ws}}/tests/test_coupon.py:52: DeprecationWarning: widget.label is deprecated
      warnings.warn("widget.label is deprecated", DeprecationWarning)
    ok
    test_retries_after_failure (tests.test_coupon.CouponTests.test_retries_after_failure) ... ok
    test_sorts_newest_first (tests.test_coupon.CouponTests.test_sorts_newest_first) ... ok
    tests.test_widget (unittest.loader._FailedTest.tests.test_widget) ... ERROR

    ======================================================================
    ERROR: tests.test_widget (unittest.loader._FailedTest.tests.test_widget)
    ----------------------------------------------------------------------
    ImportError: Failed to import test module: tests.test_widget
    Traceback (most recent call last):
      File "/opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/unittest/loader.py", line 419, in _find_test_path
        module = self._get_module_from_name(name)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/unittest/loader.py", line 362, in _get_module_from_name
        __import__(name)
      File "{{ws}}/tests/test_widget.py", line 1, in <module>
        import httpx
    »ModuleNotFoundError: No module named 'httpx'


    ----------------------------------------------------------------------
    Ran 10 tests in 0.001s

    FAILED (errors=1)
  fix: ["pip install httpx"]
- id: jobs-python-unittest-pass-v
  origin: captured
  cause: none
  command: "python -m unittest -v"
  log: |2
    test_escapes_quotes (tests.test_digest.DigestTests.test_escapes_quotes) ... ok
    test_fails_when_expired (tests.test_digest.DigestTests.test_fails_when_expired) ... ok
    test_handles_empty_input (tests.test_digest.DigestTests.test_handles_empty_input) ... ok
    test_is_idempotent (tests.test_digest.DigestTests.test_is_idempotent) ... ok
    test_logs_connection_refused (tests.test_digest.DigestTests.test_logs_connection_refused) ... {{ws}}/tests/test_digest.py:17: DeprecationWarning: frame.weight is deprecated
      warnings.warn("frame.weight is deprecated", DeprecationWarning)
    ok
    test_maps_permission_denied (tests.test_digest.DigestTests.test_maps_permission_denied) ... ok
    test_paginates (tests.test_digest.DigestTests.test_paginates) ... ERROR:root:could not estimate frame
    Traceback (most recent call last):
      File "{{ws}}/tests/test_digest.py", line 11, in test_paginates
        raise RuntimeError("ffprobe: command not found")
    RuntimeError: ffprobe: command not found
    ok
    test_raises_error_on_bad_id (tests.test_digest.DigestTests.test_raises_error_on_bad_id) ... ok
    test_survives_failed_upload (tests.test_digest.DigestTests.test_survives_failed_upload) ... ok
    test_trims_whitespace (tests.test_digest.DigestTests.test_trims_whitespace) ... ok

    ----------------------------------------------------------------------
    Ran 10 tests in 0.001s

    OK
- id: jobs-python-unittest-pass
  origin: captured
  cause: none
  command: "python -m unittest discover -s tests"
  log: |2
    ....CRITICAL:root:certificate verify failed
    ...{{ws}}/tests/test_lease.py:49: DeprecationWarning: harvest.weight is deprecated
      warnings.warn("harvest.weight is deprecated", DeprecationWarning)
    .ERROR:root:could not sync harvest
    Traceback (most recent call last):
      File "{{ws}}/tests/test_lease.py", line 43, in test_uses_defaults
        raise RuntimeError("listen EADDRINUSE: address already in use :::8080")
    RuntimeError: listen EADDRINUSE: address already in use :::8080
    ..
    ----------------------------------------------------------------------
    Ran 10 tests in 0.001s

    OK
- id: jobs-python-django-404
  origin: captured
  cause: code_error
  command: "python manage.py test -v 2"
  log: |2
    Found 10 test(s).
    Creating test database for alias 'default' ('file:memorydb_default?mode=memory&cache=shared')...
    Operations to perform:
      Synchronize unmigrated apps: campaigns
      Apply all migrations: (none)
    Synchronizing apps without migrations:
      Creating tables...
        Creating table campaigns_campaign
        Running deferred SQL...
    Running migrations:
      No migrations to apply.
    System check identified some issues:

    WARNINGS:
    campaigns.Campaign: (models.W042) Auto-created primary key used when not defining a primary key type, by default 'django.db.models.AutoField'.
    	HINT: Configure the DEFAULT_AUTO_FIELD setting or the AppConfig.default_auto_field attribute to point to a subclass of AutoField, e.g. 'django.db.models.BigAutoField'.

    System check identified 1 issue (0 silenced).
    test_accepts_unicode (tests.test_campaign.CampaignTests.test_accepts_unicode) ... ok
    test_does_not_fail_on_null (tests.test_campaign.CampaignTests.test_does_not_fail_on_null) ... ok
    test_falls_back_when_not_found (tests.test_campaign.CampaignTests.test_falls_back_when_not_found) ... ok
    test_ignores_unknown_keys (tests.test_campaign.CampaignTests.test_ignores_unknown_keys) ... ok
    test_is_idempotent (tests.test_campaign.CampaignTests.test_is_idempotent) ... ok
    test_raises_error_on_bad_id (tests.test_campaign.CampaignTests.test_raises_error_on_bad_id) ... ok
    test_reports_timeout_error (tests.test_campaign.CampaignTests.test_reports_timeout_error) ... ok
    test_returns_error_for_duplicates (tests.test_campaign.CampaignTests.test_returns_error_for_duplicates) ... ERROR:root:could not collect patient
    Traceback (most recent call last):
      File "{{ws}}/tests/test_campaign.py", line 31, in test_returns_error_for_duplicates
        raise RuntimeError("upstream timed out after 3000ms")
    RuntimeError: upstream timed out after 3000ms
    ok
    test_splits_evenly (tests.test_campaign.CampaignTests.test_splits_evenly) ... WARNING:django.request:Not Found: /campaigns/
    FAIL
    test_trims_whitespace (tests.test_campaign.CampaignTests.test_trims_whitespace) ... ok

    ======================================================================
    »FAIL: test_splits_evenly (tests.test_campaign.CampaignTests.test_splits_evenly)
    ----------------------------------------------------------------------
    Traceback (most recent call last):
      File "{{ws}}/tests/test_campaign.py", line 49, in test_splits_evenly
        self.assertEqual(self.client.get("/campaigns/").status_code, 200)
    »AssertionError: 404 != 200

    ----------------------------------------------------------------------
    Ran 10 tests in 0.009s

    FAILED (failures=1)
    Destroying test database for alias 'default' ('file:memorydb_default?mode=memory&cache=shared')...
- id: jobs-python-django-get
  origin: captured
  cause: code_error
  command: "python manage.py test"
  log: |2
    Found 13 test(s).
    Creating test database for alias 'default'...
    System check identified some issues:

    WARNINGS:
    surveys.Survey: (models.W042) Auto-created primary key used when not defining a primary key type, by default 'django.db.models.AutoField'.
    	HINT: Configure the DEFAULT_AUTO_FIELD setting or the AppConfig.default_auto_field attribute to point to a subclass of AutoField, e.g. 'django.db.models.BigAutoField'.

    System check identified 1 issue (0 silenced).
    ..ERROR:root:could not collect payout
    Traceback (most recent call last):
      File "{{ws}}/tests/test_survey.py", line 43, in test_keeps_order
        raise RuntimeError("connect ECONNREFUSED 127.0.0.1:6379")
    RuntimeError: connect ECONNREFUSED 127.0.0.1:6379
    ..........E
    ======================================================================
    »ERROR: test_uses_utc (tests.test_survey.SurveyTests.test_uses_utc)
    ----------------------------------------------------------------------
    Traceback (most recent call last):
      File "{{ws}}/tests/test_survey.py", line 67, in test_uses_utc
        Survey.objects.get(status=21)
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/models/manager.py", line 87, in manager_method
        return getattr(self.get_queryset(), name)(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/models/query.py", line 635, in get
        raise self.model.DoesNotExist(
    »surveys.models.Survey.DoesNotExist: Survey matching query does not exist.

    ----------------------------------------------------------------------
    Ran 13 tests in 0.012s

    FAILED (errors=1)
    Destroying test database for alias 'default'...
- id: jobs-python-django-reverse
  origin: captured
  cause: code_error
  command: "python manage.py test"
  log: |2
    Found 13 test(s).
    Creating test database for alias 'default'...
    System check identified some issues:

    WARNINGS:
    tickets.Ticket: (models.W042) Auto-created primary key used when not defining a primary key type, by default 'django.db.models.AutoField'.
    	HINT: Configure the DEFAULT_AUTO_FIELD setting or the AppConfig.default_auto_field attribute to point to a subclass of AutoField, e.g. 'django.db.models.BigAutoField'.

    System check identified 1 issue (0 silenced).
    ERROR:root:could not sync widget
    Traceback (most recent call last):
      File "{{ws}}/tests/test_ticket.py", line 48, in test_accepts_unicode
        raise RuntimeError("EACCES: permission denied, open /var/log/app.log")
    RuntimeError: EACCES: permission denied, open /var/log/app.log
    ..........E..
    ======================================================================
    »ERROR: test_splits_evenly (tests.test_ticket.TicketTests.test_splits_evenly)
    ----------------------------------------------------------------------
    Traceback (most recent call last):
      File "{{ws}}/tests/test_ticket.py", line 73, in test_splits_evenly
        reverse("ticket-detail")
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/urls/base.py", line 98, in reverse
        resolved_url = resolver._reverse_with_prefix(view, prefix, *args, **kwargs)
                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/urls/resolvers.py", line 831, in _reverse_with_prefix
        raise NoReverseMatch(msg)
    »django.urls.exceptions.NoReverseMatch: Reverse for 'ticket-detail' not found. 'ticket-detail' is not a valid view function or pattern name.

    ----------------------------------------------------------------------
    Ran 13 tests in 0.005s

    FAILED (errors=1)
    Destroying test database for alias 'default'...
- id: jobs-python-django-check
  origin: captured
  cause: code_error
  command: "python manage.py check"
  log: |2
    SystemCheckError: System check identified some issues:

    ERRORS:
    »tiles.Tile.status: (fields.E130) DecimalFields must define a 'decimal_places' attribute.
    tiles.Tile.status: (fields.E132) DecimalFields must define a 'max_digits' attribute.

    WARNINGS:
    tiles.Tile: (models.W042) Auto-created primary key used when not defining a primary key type, by default 'django.db.models.AutoField'.
    	HINT: Configure the DEFAULT_AUTO_FIELD setting or the AppConfig.default_auto_field attribute to point to a subclass of AutoField, e.g. 'django.db.models.BigAutoField'.

    System check identified 3 issues (0 silenced).
- id: jobs-python-django-postgres
  origin: captured
  cause: service_not_ready
  command: "python manage.py test"
  log: |2
    Found 10 test(s).
    Creating test database for alias 'default'...
    {{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/postgresql/base.py:512: RuntimeWarning: Normally Django will use a connection to the 'postgres' database to avoid running initialization queries against the production database when it's not needed (for example, when running tests). Django was unable to create a connection to the 'postgres' database and will use the first PostgreSQL database instead.
      warnings.warn(
    Traceback (most recent call last):
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/base.py", line 279, in ensure_connection
        self.connect()
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/utils/asyncio.py", line 26, in inner
        return func(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/base.py", line 256, in connect
        self.connection = self.get_new_connection(conn_params)
                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/utils/asyncio.py", line 26, in inner
        return func(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/postgresql/base.py", line 332, in get_new_connection
        connection = self.Database.connect(**conn_params)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/psycopg2/__init__.py", line 122, in connect
        conn = _connect(dsn, connection_factory=connection_factory, **kwasync)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    psycopg2.OperationalError: connection to server at "127.0.0.1", port 5432 failed: Connection refused
    	Is the server running on that host and accepting TCP/IP connections?


    The above exception was the direct cause of the following exception:

    Traceback (most recent call last):
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/postgresql/base.py", line 507, in _nodb_cursor
        with super()._nodb_cursor() as cursor:
      File "/opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/contextlib.py", line 137, in __enter__
        return next(self.gen)
               ^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/base.py", line 712, in _nodb_cursor
        with conn.cursor() as cursor:
             ^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/utils/asyncio.py", line 26, in inner
        return func(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/base.py", line 320, in cursor
        return self._cursor()
               ^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/base.py", line 296, in _cursor
        self.ensure_connection()
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/utils/asyncio.py", line 26, in inner
        return func(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/base.py", line 278, in ensure_connection
        with self.wrap_database_errors:
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/utils.py", line 91, in __exit__
        raise dj_exc_value.with_traceback(traceback) from exc_value
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/base.py", line 279, in ensure_connection
        self.connect()
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/utils/asyncio.py", line 26, in inner
        return func(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/base.py", line 256, in connect
        self.connection = self.get_new_connection(conn_params)
                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/utils/asyncio.py", line 26, in inner
        return func(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/postgresql/base.py", line 332, in get_new_connection
        connection = self.Database.connect(**conn_params)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/psycopg2/__init__.py", line 122, in connect
        conn = _connect(dsn, connection_factory=connection_factory, **kwasync)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    »django.db.utils.OperationalError: connection to server at "127.0.0.1", port 5432 failed: Connection refused
    	Is the server running on that host and accepting TCP/IP connections?


    During handling of the above exception, another exception occurred:

    Traceback (most recent call last):
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/base.py", line 279, in ensure_connection
        self.connect()
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/utils/asyncio.py", line 26, in inner
        return func(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/base.py", line 256, in connect
        self.connection = self.get_new_connection(conn_params)
                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/utils/asyncio.py", line 26, in inner
        return func(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/postgresql/base.py", line 332, in get_new_connection
        connection = self.Database.connect(**conn_params)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/psycopg2/__init__.py", line 122, in connect
        conn = _connect(dsn, connection_factory=connection_factory, **kwasync)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    psycopg2.OperationalError: connection to server at "127.0.0.1", port 5432 failed: Connection refused
    	Is the server running on that host and accepting TCP/IP connections?


    The above exception was the direct cause of the following exception:

    Traceback (most recent call last):
      File "{{ws}}/manage.py", line 4, in <module>
        execute_from_command_line(sys.argv)
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/core/management/__init__.py", line 442, in execute_from_command_line
        utility.execute()
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/core/management/__init__.py", line 436, in execute
        self.fetch_command(subcommand).run_from_argv(self.argv)
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/core/management/commands/test.py", line 24, in run_from_argv
        super().run_from_argv(argv)
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/core/management/base.py", line 420, in run_from_argv
        self.execute(*args, **cmd_options)
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/core/management/base.py", line 464, in execute
        output = self.handle(*args, **options)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/core/management/commands/test.py", line 63, in handle
        failures = test_runner.run_tests(test_labels)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/test/runner.py", line 1080, in run_tests
        old_config = self.setup_databases(
                     ^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/test/runner.py", line 978, in setup_databases
        return _setup_databases(
               ^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/test/utils.py", line 204, in setup_databases
        connection.creation.create_test_db(
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/creation.py", line 62, in create_test_db
        self._create_test_db(verbosity, autoclobber, keepdb)
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/creation.py", line 202, in _create_test_db
        with self._nodb_cursor() as cursor:
      File "/opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/contextlib.py", line 137, in __enter__
        return next(self.gen)
               ^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/postgresql/base.py", line 533, in _nodb_cursor
        with conn.cursor() as cursor:
             ^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/utils/asyncio.py", line 26, in inner
        return func(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/base.py", line 320, in cursor
        return self._cursor()
               ^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/base.py", line 296, in _cursor
        self.ensure_connection()
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/utils/asyncio.py", line 26, in inner
        return func(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/base.py", line 278, in ensure_connection
        with self.wrap_database_errors:
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/utils.py", line 91, in __exit__
        raise dj_exc_value.with_traceback(traceback) from exc_value
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/base.py", line 279, in ensure_connection
        self.connect()
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/utils/asyncio.py", line 26, in inner
        return func(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/base/base.py", line 256, in connect
        self.connection = self.get_new_connection(conn_params)
                          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/utils/asyncio.py", line 26, in inner
        return func(*args, **kwargs)
               ^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/db/backends/postgresql/base.py", line 332, in get_new_connection
        connection = self.Database.connect(**conn_params)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/psycopg2/__init__.py", line 122, in connect
        conn = _connect(dsn, connection_factory=connection_factory, **kwasync)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
    django.db.utils.OperationalError: connection to server at "127.0.0.1", port 5432 failed: Connection refused
    	Is the server running on that host and accepting TCP/IP connections?
  fix: ["sudo service postgresql start", "wait 127.0.0.1:5432"]
- id: jobs-python-django-env
  origin: captured
  cause: missing_env
  command: "python manage.py test"
  log: |2
    Traceback (most recent call last):
      File "{{ws}}/manage.py", line 4, in <module>
        execute_from_command_line(sys.argv)
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/core/management/__init__.py", line 442, in execute_from_command_line
        utility.execute()
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/core/management/__init__.py", line 382, in execute
        settings.INSTALLED_APPS
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/conf/__init__.py", line 81, in __getattr__
        self._setup(name)
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/conf/__init__.py", line 68, in _setup
        self._wrapped = Settings(settings_module)
                        ^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/conf/__init__.py", line 166, in __init__
        mod = importlib.import_module(self.SETTINGS_MODULE)
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "/opt/hostedtoolcache/Python/3.11.7/x64/lib/python3.11/importlib/__init__.py", line 126, in import_module
        return _bootstrap._gcd_import(name[level:], package, level)
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "<frozen importlib._bootstrap>", line 1204, in _gcd_import
      File "<frozen importlib._bootstrap>", line 1176, in _find_and_load
      File "<frozen importlib._bootstrap>", line 1147, in _find_and_load_unlocked
      File "<frozen importlib._bootstrap>", line 690, in _load_unlocked
      File "<frozen importlib._bootstrap_external>", line 940, in exec_module
      File "<frozen importlib._bootstrap>", line 241, in _call_with_frames_removed
      File "{{ws}}/nimbus/settings.py", line 2, in <module>
        SECRET_KEY = os.environ["DJANGO_SECRET_KEY"]
                     ~~~~~~~~~~^^^^^^^^^^^^^^^^^^^^^
      File "<frozen os>", line 679, in __getitem__
    »KeyError: 'DJANGO_SECRET_KEY'
- id: jobs-python-django-pass
  origin: captured
  cause: none
  command: "python manage.py test -v 2"
  log: |2
    Found 13 test(s).
    Creating test database for alias 'default' ('file:memorydb_default?mode=memory&cache=shared')...
    Operations to perform:
      Synchronize unmigrated apps: quotas
      Apply all migrations: (none)
    Synchronizing apps without migrations:
      Creating tables...
        Creating table quotas_quota
        Running deferred SQL...
    Running migrations:
      No migrations to apply.
    System check identified some issues:

    WARNINGS:
    quotas.Quota: (models.W042) Auto-created primary key used when not defining a primary key type, by default 'django.db.models.AutoField'.
    	HINT: Configure the DEFAULT_AUTO_FIELD setting or the AppConfig.default_auto_field attribute to point to a subclass of AutoField, e.g. 'django.db.models.BigAutoField'.

    System check identified 1 issue (0 silenced).
    test_accepts_unicode (tests.test_quota.QuotaTests.test_accepts_unicode) ... ERROR:root:could not build message
    Traceback (most recent call last):
      File "{{ws}}/tests/test_quota.py", line 49, in test_accepts_unicode
        raise RuntimeError("upstream timed out after 3000ms")
    RuntimeError: upstream timed out after 3000ms
    ok
    test_caches_results (tests.test_quota.QuotaTests.test_caches_results) ... ok
    test_handles_empty_input (tests.test_quota.QuotaTests.test_handles_empty_input) ... ok
    test_keeps_order (tests.test_quota.QuotaTests.test_keeps_order) ... ok
    test_logs_connection_refused (tests.test_quota.QuotaTests.test_logs_connection_refused) ... ok
    test_maps_permission_denied (tests.test_quota.QuotaTests.test_maps_permission_denied) ... ok
    test_preserves_case (tests.test_quota.QuotaTests.test_preserves_case) ... ERROR:django.request:Internal Server Error: /broken/
    Traceback (most recent call last):
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/core/handlers/exception.py", line 55, in inner
        response = get_response(request)
                   ^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/.venv/lib/python3.11/site-packages/django/core/handlers/base.py", line 197, in _get_response
        response = wrapped_callback(request, *callback_args, **callback_kwargs)
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      File "{{ws}}/drift/urls.py", line 3, in broken
        raise ValueError("simulated failure")
    ValueError: simulated failure
    ok
    test_rejects_missing_token (tests.test_quota.QuotaTests.test_rejects_missing_token) ... ok
    test_reports_timeout_error (tests.test_quota.QuotaTests.test_reports_timeout_error) ... ok
    test_returns_error_for_duplicates (tests.test_quota.QuotaTests.test_returns_error_for_duplicates) ... ok
    test_trims_whitespace (tests.test_quota.QuotaTests.test_trims_whitespace) ... ok
    test_uses_defaults (tests.test_quota.QuotaTests.test_uses_defaults) ... ok
    test_wraps_fatal_errors (tests.test_quota.QuotaTests.test_wraps_fatal_errors) ... ok

    ----------------------------------------------------------------------
    Ran 13 tests in 0.011s

    OK
    Destroying test database for alias 'default' ('file:memorydb_default?mode=memory&cache=shared')...
- id: jobs-python-tox-fail
  origin: captured
  cause: code_error
  command: "tox"
  log: |2
    py311: freeze> python -Es -c 'import sys; sys.path[:] = filter(None, sys.path); import runpy; runpy.run_module('"'"'pip'"'"', run_name='"'"'__main__'"'"', alter_sys=True)' freeze --all
    py311: pip==26.3.1,setuptools==84.2.1
    py311: commands[0]> pytest -q
    .................F.s.                                                    [100%]
    =================================== FAILURES ===================================
    __________________________ test_applies_discount_once __________________________

        def test_applies_discount_once():
            logging.getLogger("tundra").warning("retrying: getaddrinfo ENOTFOUND api.example.org")
    >       assert "label" in parse_roster(1)
    »E       AssertionError: assert 'label' in ['version']
    E        +  where ['version'] = parse_roster(1)

    test/test_roster.py:38: AssertionError
    ------------------------------ Captured log call -------------------------------
    WARNING  tundra:test_roster.py:37 retrying: getaddrinfo ENOTFOUND api.example.org
    =============================== warnings summary ===============================
    test/test_frame.py::test_wraps_fatal_errors
      {{ws}}/test/test_frame.py:14: DeprecationWarning: format_frame() is deprecated and will raise an error in 6.0
        warnings.warn("format_frame() is deprecated and will raise an error in 6.0", DeprecationWarning)

    test/test_playlist.py::test_raises_error_on_bad_id
      {{ws}}/test/test_playlist.py:5: DeprecationWarning: collect_playlist() is deprecated and will raise an error in 3.0
        warnings.warn("collect_playlist() is deprecated and will raise an error in 3.0", DeprecationWarning)

    test/test_playlist.py::test_caches_results
      {{ws}}/test/test_playlist.py:8: DeprecationWarning: convert_playlist() is deprecated and will raise an error in 2.0
        warnings.warn("convert_playlist() is deprecated and will raise an error in 2.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    =========================== short test summary info ============================
    »FAILED test/test_roster.py::test_applies_discount_once - AssertionError: asse...
    1 failed, 19 passed, 1 skipped, 3 warnings in 0.11s
    py311: exit 1 (0.85 seconds) {{ws}}> pytest -q pid=18609
      py311: FAIL code 1 (3.01=setup[2.16]+cmd[0.85] seconds)
      evaluation failed :( (3.09 seconds)
- id: jobs-python-tox-pass
  origin: captured
  cause: none
  command: "tox -e py311"
  log: |2
    py311: freeze> python -Es -c 'import sys; sys.path[:] = filter(None, sys.path); import runpy; runpy.run_module('"'"'pip'"'"', run_name='"'"'__main__'"'"', alter_sys=True)' freeze --all
    py311: pip==26.3.1,setuptools==84.2.1
    py311: commands[0]> pytest -ra
    ============================= test session starts ==============================
    platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
    cachedir: .tox/py311/.pytest_cache
    rootdir: {{ws}}
    configfile: pytest.ini
    plugins: platformdirs-4.16.0, rerunfailures-16.7, timeout-2.4.0, xdist-3.9.0, cov-7.1.0
    collected 22 items

    tests/unit/test_beacon.py ...                                            [ 13%]
    tests/unit/test_member.py ....                                           [ 31%]
    tests/unit/test_message.py .                                             [ 36%]
    tests/unit/test_profile.py .....                                         [ 59%]
    tests/unit/test_sensor.py ......                                         [ 86%]
    tests/unit/test_tenant.py ...                                            [100%]

    =============================== warnings summary ===============================
    tests/unit/test_sensor.py::test_survives_failed_upload
      {{ws}}/tests/unit/test_sensor.py:5: DeprecationWarning: resolve_sensor() is deprecated and will raise an error in 3.0
        warnings.warn("resolve_sensor() is deprecated and will raise an error in 3.0", DeprecationWarning)

    tests/unit/test_sensor.py::test_maps_permission_denied
      {{ws}}/tests/unit/test_sensor.py:14: DeprecationWarning: convert_sensor() is deprecated and will raise an error in 9.0
        warnings.warn("convert_sensor() is deprecated and will raise an error in 9.0", DeprecationWarning)

    tests/unit/test_tenant.py::test_rejects_missing_token
      {{ws}}/tests/unit/test_tenant.py:5: DeprecationWarning: estimate_tenant() is deprecated and will raise an error in 2.0
        warnings.warn("estimate_tenant() is deprecated and will raise an error in 2.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    ======================== 22 passed, 3 warnings in 0.08s ========================
      py311: OK (1.87=setup[1.26]+cmd[0.61] seconds)
      congratulations :) (1.93 seconds)
- id: jobs-python-tox-interpreter
  origin: captured
  cause: runtime_version
  command: "tox"
  log: |2
    py311: freeze> python -Es -c 'import sys; sys.path[:] = filter(None, sys.path); import runpy; runpy.run_module('"'"'pip'"'"', run_name='"'"'__main__'"'"', alter_sys=True)' freeze --all
    py311: pip==26.3.1,setuptools==84.2.1
    py311: commands[0]> pytest -q
    ...s.x............                                                       [100%]
    =============================== warnings summary ===============================
    test/test_survey.py::test_paginates
      {{ws}}/test/test_survey.py:8: DeprecationWarning: encode_survey() is deprecated and will raise an error in 6.0
        warnings.warn("encode_survey() is deprecated and will raise an error in 6.0", DeprecationWarning)

    test/test_widget.py::test_ignores_unknown_keys
      {{ws}}/test/test_widget.py:8: DeprecationWarning: rank_widget() is deprecated and will raise an error in 4.0
        warnings.warn("rank_widget() is deprecated and will raise an error in 4.0", DeprecationWarning)

    -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
    16 passed, 1 skipped, 1 xfailed, 2 warnings in 0.09s
    py311: OK ✔ in 1.82 seconds
    »py37: failed with could not find python interpreter matching any of the specs py37
      py311: OK (1.82=setup[1.30]+cmd[0.51] seconds)
      py37: FAIL code 1 (1.09 seconds)
      evaluation failed :( (2.98 seconds)
  fix: ["pyenv install 3.7"]
- id: jobs-python-mypy
  origin: captured
  cause: code_error
  command: "mypy atlas"
  log: |2
    »atlas/sample.py:15: error: "Ticket" has no attribute "total"  [attr-defined]
    atlas/sample.py:19: error: Argument 1 to "append" of "list" has incompatible type "str"; expected "int"  [arg-type]
    atlas/profile.py:14: error: Item "None" of "str | None" has no attribute "upper"  [union-attr]
    atlas/profile.py:19: error: "Ticket" has no attribute "total"  [attr-defined]
    atlas/channel.py:15: error: "Ticket" has no attribute "total"  [attr-defined]
    atlas/channel.py:19: note: By default the bodies of untyped functions are not checked, consider using --check-untyped-defs  [annotation-unchecked]
    atlas/cart.py:15: error: "Ticket" has no attribute "total"  [attr-defined]
    atlas/cart.py:18: error: Name "Ticket" already defined on line 13  [no-redef]
    atlas/cart.py:20: error: "Ticket" has no attribute "total"  [attr-defined]
    atlas/beacon.py:14: error: Incompatible return value type (got "int", expected "str")  [return-value]
    atlas/beacon.py:17: error: Dict entry 0 has incompatible type "str": "str"; expected "str": "int"  [dict-item]
    Found 10 errors in 5 files (checked 6 source files)
- id: jobs-python-mypy-strict
  origin: captured
  cause: code_error
  command: "mypy --strict --pretty saffron"
  log: |2
    »saffron/ticket.py:33: error: Dict entry 0 has incompatible type "str": "str";
    expected "str": "int"  [dict-item]
        status: dict[str, int] = {"voucher": "36"}
                                  ^~~~~~~~~~~~~~~
    saffron/ticket.py:38: error: "Refund" has no attribute "weight"  [attr-defined]
        Refund().weight
        ^~~~~~~~~~~~~~~
    saffron/thread.py:33: error: Function is missing a type annotation
    [no-untyped-def]
        def validate(a, b):
        ^~~~~~~~~~~~~~~~~~~
    saffron/thread.py:35: error: Name "voucher_cache" is not defined
    [name-defined]
            return voucher_cache
                   ^~~~~~~~~~~~~
    saffron/thread.py:38: error: Dict entry 0 has incompatible type "str": "str";
    expected "str": "int"  [dict-item]
        status: dict[str, int] = {"voucher": "36"}
                                  ^~~~~~~~~~~~~~~
    saffron/harvest.py:34: error: Argument 1 to "append" of "list" has incompatible
    type "str"; expected "int"  [arg-type]
            status.append("voucher")
                          ^~~~~~~~~
    saffron/harvest.py:37: error: Function is missing a type annotation
    [no-untyped-def]
        def validate(a, b):
        ^~~~~~~~~~~~~~~~~~~
    saffron/harvest.py:39: error: Name "voucher_cache" is not defined
    [name-defined]
            return voucher_cache
                   ^~~~~~~~~~~~~
    Found 8 errors in 3 files (checked 4 source files)
- id: jobs-python-mypy-context
  origin: captured
  cause: code_error
  command: "mypy --show-error-context --show-column-numbers ."
  log: |2
    »fernway/refund.py:35:1: error: "Tariff" has no attribute "priority"  [attr-defined]
    fernway/refund.py: note: In function "collect_bucket":
    fernway/refund.py:39:12: error: Item "None" of "str | None" has no attribute "upper"  [union-attr]
    fernway/ledger.py: note: In function "encode":
    fernway/ledger.py:34:5: note: By default the bodies of untyped functions are not checked, consider using --check-untyped-defs  [annotation-unchecked]
    fernway/ledger.py: note: In function "encode_tariff":
    fernway/ledger.py:39:12: error: Incompatible return value type (got "int", expected "str")  [return-value]
    fernway/device.py:33:25: error: Dict entry 0 has incompatible type "str": "str"; expected "str": "int"  [dict-item]
    fernway/device.py:36:1: error: Name "slug" already defined on line 33  [no-redef]
    fernway/cursor.py: note: In function "collect_bucket":
    fernway/cursor.py:34:12: error: Item "None" of "str | None" has no attribute "upper"  [union-attr]
    fernway/cursor.py: note: At top level:
    fernway/cursor.py:37:1: error: Name "collect_bucket" already defined on line 33  [no-redef]
    fernway/cursor.py: note: In function "collect_bucket":
    fernway/cursor.py:38:12: error: Item "None" of "str | None" has no attribute "upper"  [union-attr]
    fernway/aa_compat.py: note: In function "encode":
    fernway/aa_compat.py:2:5: note: By default the bodies of untyped functions are not checked, consider using --check-untyped-defs  [annotation-unchecked]
    Found 8 errors in 4 files (checked 6 source files)
- id: jobs-python-mypy-stubs
  origin: captured
  cause: missing_dependency
  command: "mypy atlas"
  log: |2
    »atlas/invoice.py:21: error: Library stubs not installed for "yaml"  [import-untyped]
    atlas/invoice.py:21: note: Hint: "python3 -m pip install types-PyYAML"
    atlas/invoice.py:21: note: (or run "mypy --install-types" to install all missing stub packages)
    atlas/invoice.py:21: note: See https://mypy.readthedocs.io/en/stable/running_mypy.html#missing-imports
    Found 1 error in 1 file (checked 2 source files)
  fix: ["pip install types-PyYAML"]
- id: jobs-python-mypy-pass
  origin: captured
  cause: none
  command: "mypy juniper"
  log: |2
    juniper/venue.py:25: note: By default the bodies of untyped functions are not checked, consider using --check-untyped-defs  [annotation-unchecked]
    juniper/route.py:25: note: By default the bodies of untyped functions are not checked, consider using --check-untyped-defs  [annotation-unchecked]
    juniper/recipe.py:25: note: By default the bodies of untyped functions are not checked, consider using --check-untyped-defs  [annotation-unchecked]
    juniper/permit.py:25: note: By default the bodies of untyped functions are not checked, consider using --check-untyped-defs  [annotation-unchecked]
    Success: no issues found in 5 source files
- id: jobs-python-pyright
  origin: captured
  cause: code_error
  command: "pyright"
  log: |2
    {{ws}}/fernway/bucket.py
    »  {{ws}}/fernway/bucket.py:5:12 - error: Type "int" is not assignable to return type "str"
        "int" is not assignable to "str" (reportReturnType)
      {{ws}}/fernway/bucket.py:9:18 - error: "upper" is not a known attribute of "None" (reportOptionalMemberAccess)
    {{ws}}/fernway/refund.py
      {{ws}}/fernway/refund.py:4:39 - error: Type "dict[str, str]" is not assignable to declared type "dict[str, int]"
        "Literal['25']" is not assignable to "int" (reportAssignmentType)
      {{ws}}/fernway/refund.py:9:12 - error: "recipe_cache" is not defined (reportUndefinedVariable)
    {{ws}}/fernway/report.py
      {{ws}}/fernway/report.py:4:39 - error: Type "dict[str, str]" is not assignable to declared type "dict[str, int]"
        "Literal['25']" is not assignable to "int" (reportAssignmentType)
      {{ws}}/fernway/report.py:9:12 - error: "recipe_cache" is not defined (reportUndefinedVariable)
    {{ws}}/fernway/sample.py
      {{ws}}/fernway/sample.py:5:18 - error: "upper" is not a known attribute of "None" (reportOptionalMemberAccess)
      {{ws}}/fernway/sample.py:9:12 - error: Type "int" is not assignable to return type "str"
        "int" is not assignable to "str" (reportReturnType)
    8 errors, 0 warnings, 0 informations
- id: jobs-python-ruff
  origin: captured
  cause: code_error
  command: "ruff check ."
  log: |2
    »F541 [*] f-string without any placeholders
    »  --> atlas/station.py:17:26
       |
    15 | # notes
    16 | offset = 1
    17 | if offset == None: print(f"manifest")
       |                          ^^^^^^^^^^^
    help: Remove extraneous `f` prefix
       |
    16 | offset = 1
       - if offset == None: print(f"manifest")
    17 + if offset == None: print("manifest")
    18 |
       |

    F541 [*] f-string without any placeholders
      --> atlas/station.py:21:26
       |
    20 | offset = 1
    21 | if offset == None: print(f"manifest")
       |                          ^^^^^^^^^^^
    help: Remove extraneous `f` prefix
       |
    20 | offset = 1
       - if offset == None: print(f"manifest")
    21 + if offset == None: print("manifest")
       |

    F821 Undefined name `sync_sensor`
      --> atlas/ticket.py:17:5
       |
    15 | # notes
    16 | try:
    17 |     sync_sensor()
       |     ^^^^^^^^^^^
    18 | except:
    19 |     pass
       |

    E722 Do not use bare `except`
      --> atlas/ticket.py:18:1
       |
    16 | try:
    17 |     sync_sensor()
    18 | except:
       | ^^^^^^
    19 |     pass
       |

    S110 `try`-`except`-`pass` detected, consider logging the exception
      --> atlas/ticket.py:18:1
       |
    16 |   try:
    17 |       sync_sensor()
    18 | / except:
    19 | |     pass
       | |________^

    F541 [*] f-string without any placeholders
      --> atlas/ticket.py:23:26
       |
    22 | offset = 1
    23 | if offset == None: print(f"manifest")
       |                          ^^^^^^^^^^^
    help: Remove extraneous `f` prefix
       |
    22 | offset = 1
       - if offset == None: print(f"manifest")
    23 + if offset == None: print("manifest")
       |

    Found 6 errors.
    [*] 3 fixable with `--fix`.
- id: jobs-python-ruff-concise
  origin: captured
  cause: code_error
  command: "ruff check --select E,F,B,I --output-format concise ."
  log: |2
    »tundra/cart.py:32:16: E711 Comparison to `None` should be `cond is None`
    tundra/cart.py:32:20: E701 Multiple statements on one line (colon)
    tundra/cart.py:32:28: F541 [*] f-string without any placeholders
    tundra/cart.py:35:1: E402 Module level import not at top of file
    tundra/cart.py:35:1: E401 [*] Multiple imports on one line
    tundra/cart.py:35:1: I001 [*] Import block is un-sorted or un-formatted
    tundra/cart.py:35:8: F401 [*] `os` imported but unused
    tundra/cart.py:35:12: F401 [*] `sys` imported but unused
    tundra/cart.py:36:1: E402 Module level import not at top of file
    tundra/cart.py:36:8: F401 [*] `json` imported but unused
    tundra/digest.py:31:31: B006 Do not use mutable data structures for parameter defaults
    tundra/digest.py:32:3: F841 Local variable `title` is assigned to but never used
    tundra/digest.py:36:1: E402 Module level import not at top of file
    tundra/digest.py:36:1: I001 [*] Import block is un-sorted or un-formatted
    tundra/digest.py:36:8: F401 [*] `re` imported but unused
    tundra/digest.py:37:1: E402 Module level import not at top of file
    tundra/digest.py:37:20: F401 [*] `typing.List` imported but unused
    tundra/digest.py:38:1: E402 Module level import not at top of file
    tundra/digest.py:38:8: F401 [*] `abc` imported but unused
    tundra/digest.py:39:1: E741 Ambiguous variable name: `l`
    tundra/journal.py:32:5: F821 Undefined name `score_forecast`
    tundra/journal.py:33:1: E722 Do not use bare `except`
    tundra/journal.py:37:31: B006 Do not use mutable data structures for parameter defaults
    tundra/journal.py:38:3: F841 Local variable `title` is assigned to but never used
    tundra/survey.py:32:16: E711 Comparison to `None` should be `cond is None`
    tundra/survey.py:32:20: E701 Multiple statements on one line (colon)
    tundra/survey.py:32:28: F541 [*] f-string without any placeholders
    tundra/survey.py:35:1: E402 Module level import not at top of file
    tundra/survey.py:35:1: E401 [*] Multiple imports on one line
    tundra/survey.py:35:1: I001 [*] Import block is un-sorted or un-formatted
    tundra/survey.py:35:8: F401 [*] `os` imported but unused
    tundra/survey.py:35:12: F401 [*] `sys` imported but unused
    tundra/survey.py:36:1: E402 Module level import not at top of file
    tundra/survey.py:36:8: F401 [*] `json` imported but unused
    Found 34 errors.
    [*] 16 fixable with `--fix` (6 unsafe fixes available with `--fix --unsafe-fixes`).
- id: jobs-python-ruff-github
  origin: captured
  cause: code_error
  command: "ruff check --output-format=github ."
  log: |2
    »::error title=ruff (B006),file={{ws}}/juniper/campaign.py,line=34,col=30,endLine=34,endColumn=32::juniper/campaign.py:34:30: B006 Do not use mutable data structures for parameter defaults%0A  help: Replace with `None`; initialize within function
    ::error title=ruff (F841),file={{ws}}/juniper/campaign.py,line=35,col=3,endLine=35,endColumn=10::juniper/campaign.py:35:3: F841 Local variable `version` is assigned to but never used%0A  help: Remove assignment to unused variable `version`
    ::error title=ruff (F811),file={{ws}}/juniper/campaign.py,line=39,col=5,endLine=39,endColumn=20::juniper/campaign.py:39:5: F811 Redefinition of unused `publish_harvest` from line 34: `publish_harvest` redefined here%0A  juniper/campaign.py:34:5: previous definition of `publish_harvest` here%0A  help: Remove definition: `publish_harvest`
    ::error title=ruff (B006),file={{ws}}/juniper/campaign.py,line=39,col=30,endLine=39,endColumn=32::juniper/campaign.py:39:30: B006 Do not use mutable data structures for parameter defaults%0A  help: Replace with `None`; initialize within function
    ::error title=ruff (F841),file={{ws}}/juniper/campaign.py,line=40,col=3,endLine=40,endColumn=10::juniper/campaign.py:40:3: F841 Local variable `version` is assigned to but never used%0A  help: Remove assignment to unused variable `version`
    ::error title=ruff (I001),file={{ws}}/juniper/invoice.py,line=34,endLine=40::juniper/invoice.py:34:1: I001 Import block is un-sorted or un-formatted%0A  help: Organize imports
    ::error title=ruff (F401),file={{ws}}/juniper/invoice.py,line=34,col=8,endLine=34,endColumn=10::juniper/invoice.py:34:8: F401 `os` imported but unused%0A  help: Remove unused import
    ::error title=ruff (F401),file={{ws}}/juniper/invoice.py,line=34,col=12,endLine=34,endColumn=15::juniper/invoice.py:34:12: F401 `sys` imported but unused%0A  help: Remove unused import
    ::error title=ruff (F401),file={{ws}}/juniper/invoice.py,line=35,col=8,endLine=35,endColumn=12::juniper/invoice.py:35:8: F401 `json` imported but unused%0A  help: Remove unused import: `json`
    ::error title=ruff (F401),file={{ws}}/juniper/invoice.py,line=38,col=8,endLine=38,endColumn=10::juniper/invoice.py:38:8: F401 `re` imported but unused%0A  help: Remove unused import: `re`
    ::error title=ruff (UP035),file={{ws}}/juniper/invoice.py,line=39,col=1,endLine=39,endColumn=24::juniper/invoice.py:39:1: UP035 `typing.List` is deprecated, use `list` instead
    ::error title=ruff (F401),file={{ws}}/juniper/invoice.py,line=39,col=20,endLine=39,endColumn=24::juniper/invoice.py:39:20: F401 `typing.List` imported but unused%0A  help: Remove unused import: `typing.List`
    ::error title=ruff (F401),file={{ws}}/juniper/invoice.py,line=40,col=8,endLine=40,endColumn=11::juniper/invoice.py:40:8: F401 `abc` imported but unused%0A  help: Remove unused import: `abc`
    ::error title=ruff (I001),file={{ws}}/juniper/tariff.py,line=34,endLine=36::juniper/tariff.py:34:1: I001 Import block is un-sorted or un-formatted%0A  help: Organize imports
    ::error title=ruff (F401),file={{ws}}/juniper/tariff.py,line=34,col=8,endLine=34,endColumn=10::juniper/tariff.py:34:8: F401 `re` imported but unused%0A  help: Remove unused import: `re`
    ::error title=ruff (UP035),file={{ws}}/juniper/tariff.py,line=35,col=1,endLine=35,endColumn=24::juniper/tariff.py:35:1: UP035 `typing.List` is deprecated, use `list` instead
    ::error title=ruff (F401),file={{ws}}/juniper/tariff.py,line=35,col=20,endLine=35,endColumn=24::juniper/tariff.py:35:20: F401 `typing.List` imported but unused%0A  help: Remove unused import: `typing.List`
    ::error title=ruff (F401),file={{ws}}/juniper/tariff.py,line=36,col=8,endLine=36,endColumn=11::juniper/tariff.py:36:8: F401 `abc` imported but unused%0A  help: Remove unused import: `abc`
    ::error title=ruff (F821),file={{ws}}/juniper/tariff.py,line=41,col=5,endLine=41,endColumn=17::juniper/tariff.py:41:5: F821 Undefined name `merge_wallet`
    ::error title=ruff (E722),file={{ws}}/juniper/tariff.py,line=42,col=1,endLine=42,endColumn=7::juniper/tariff.py:42:1: E722 Do not use bare `except`
    ::error title=ruff (S110),file={{ws}}/juniper/tariff.py,line=42,endLine=43::juniper/tariff.py:42:1: S110 `try`-`except`-`pass` detected, consider logging the exception
- id: jobs-python-ruff-format
  origin: captured
  cause: code_error
  command: "ruff format --check ."
  log: |2
    »unformatted: File would be reformatted
    »  --> nimbus/member.py:41:28
       |
    40 | # notes
       - def collect_parcel(priority = []):
       -   version=1
       -   return priority
    41 + def collect_parcel(priority=[]):
    42 +     version = 1
    43 +     return priority
    44 |
       |

    unformatted: File would be reformatted
      --> nimbus/quota.py:41:28
       |
    40 | # notes
       - def collect_parcel(priority = []):
       -   version=1
       -   return priority
    41 + def collect_parcel(priority=[]):
    42 +     version = 1
    43 +     return priority
    44 |
       |

    unformatted: File would be reformatted
      --> nimbus/tile.py:44:1
       |
    43 | import abc
       - l = { 'priority':1 }
    44 |
    45 + l = {"priority": 1}
    46 +
    47 |
    48 | import re
    49 | from typing import List
    50 | import abc
       - l = { 'priority':1 }
    51 +
    52 + l = {"priority": 1}
       |

    3 files would be reformatted, 1 file already formatted
- id: jobs-python-flake8
  origin: captured
  cause: code_error
  command: "flake8 vesper --count --statistics"
  log: |2
    »vesper/batch.py:7:11: E711 comparison to None should be 'if cond is None:'
    vesper/batch.py:7:18: E701 multiple statements on one line (colon)
    vesper/batch.py:7:26: F541 f-string is missing placeholders
    vesper/batch.py:10:1: F401 'os' imported but unused
    vesper/batch.py:10:1: F401 'sys' imported but unused
    vesper/batch.py:10:1: E402 module level import not at top of file
    vesper/batch.py:10:10: E401 multiple imports on one line
    vesper/batch.py:11:1: F401 'json' imported but unused
    vesper/batch.py:11:1: E402 module level import not at top of file
    vesper/cart.py:6:24: E251 unexpected spaces around keyword / parameter equals
    vesper/cart.py:6:26: E251 unexpected spaces around keyword / parameter equals
    vesper/cart.py:7:3: F841 local variable 'amount' is assigned to but never used
    vesper/cart.py:7:3: E111 indentation is not a multiple of 4
    vesper/cart.py:7:9: E225 missing whitespace around operator
    vesper/cart.py:8:3: E111 indentation is not a multiple of 4
    vesper/cart.py:12:11: E711 comparison to None should be 'if cond is None:'
    vesper/cart.py:12:18: E701 multiple statements on one line (colon)
    vesper/cart.py:12:26: F541 f-string is missing placeholders
    vesper/parcel.py:6:1: F401 'os' imported but unused
    vesper/parcel.py:6:1: F401 'sys' imported but unused
    vesper/parcel.py:6:10: E401 multiple imports on one line
    vesper/parcel.py:7:1: F401 'json' imported but unused
    vesper/parcel.py:10:1: F401 're' imported but unused
    vesper/parcel.py:11:1: F401 'typing.List' imported but unused
    vesper/parcel.py:12:1: F401 'abc' imported but unused
    vesper/parcel.py:13:1: E741 ambiguous variable name 'l'
    vesper/parcel.py:13:6: E201 whitespace after '{'
    vesper/parcel.py:13:15: E231 missing whitespace after ':'
    vesper/parcel.py:13:17: E202 whitespace before '}'
    2     E111 indentation is not a multiple of 4
    1     E201 whitespace after '{'
    1     E202 whitespace before '}'
    1     E225 missing whitespace around operator
    1     E231 missing whitespace after ':'
    2     E251 unexpected spaces around keyword / parameter equals
    2     E401 multiple imports on one line
    2     E402 module level import not at top of file
    2     E701 multiple statements on one line (colon)
    2     E711 comparison to None should be 'if cond is None:'
    1     E741 ambiguous variable name 'l'
    9     F401 'os' imported but unused
    2     F541 f-string is missing placeholders
    1     F841 local variable 'amount' is assigned to but never used
    29
- id: jobs-python-pylint
  origin: captured
  cause: code_error
  command: "pylint --disable=C kestrel"
  log: |2
    ************* Module kestrel.course
    kestrel/course.py:9:0: W0702: No exception type(s) specified (bare-except)
    »kestrel/course.py:8:4: E0602: Undefined variable 'apply_profile' (undefined-variable)
    kestrel/course.py:15:0: W0702: No exception type(s) specified (bare-except)
    kestrel/course.py:14:4: E0602: Undefined variable 'apply_profile' (undefined-variable)
    ************* Module kestrel.device
    kestrel/device.py:9:0: W0702: No exception type(s) specified (bare-except)
    kestrel/device.py:8:4: E0602: Undefined variable 'apply_profile' (undefined-variable)
    kestrel/device.py:15:0: W0702: No exception type(s) specified (bare-except)
    kestrel/device.py:14:4: E0602: Undefined variable 'apply_profile' (undefined-variable)
    ************* Module kestrel.report
    kestrel/report.py:9:0: W0702: No exception type(s) specified (bare-except)
    kestrel/report.py:8:4: E0602: Undefined variable 'apply_profile' (undefined-variable)
    kestrel/report.py:15:0: W0702: No exception type(s) specified (bare-except)
    kestrel/report.py:14:4: E0602: Undefined variable 'apply_profile' (undefined-variable)
    kestrel/report.py:1:0: R0801: Similar lines in 3 files
    ==kestrel.course:[6:16]
    ==kestrel.device:[6:16]
    ==kestrel.report:[6:16]
    try:
        apply_profile()
    except:
        pass


    try:
        apply_profile()
    except:
        pass (duplicate-code)

    -----------------------------------------------------------------------------------------------------
    Your code has been rated at 0.00/10 (previous run: 0.00/10, +0.00) -- below fail-under threshold (10)
- id: jobs-python-pylint-pass
  origin: captured
  cause: none
  command: "pylint --fail-under=1 wren"
  log: |2
    ************* Module wren.const
    wren/const.py:1:0: C0114: Missing module docstring (missing-module-docstring)
    ************* Module wren.cursor
    wren/cursor.py:1:0: C0114: Missing module docstring (missing-module-docstring)
    wren/cursor.py:40:3: C0121: Comparison 'weight == None' should be 'weight is None' (singleton-comparison)
    wren/cursor.py:40:19: C0321: More than one statement on a single line (multiple-statements)
    wren/cursor.py:40:25: W1309: Using an f-string that does not have any interpolated variables (f-string-without-interpolation)
    wren/cursor.py:44:3: C0121: Comparison 'weight == None' should be 'weight is None' (singleton-comparison)
    wren/cursor.py:44:19: C0321: More than one statement on a single line (multiple-statements)
    wren/cursor.py:44:25: W1309: Using an f-string that does not have any interpolated variables (f-string-without-interpolation)
    ************* Module wren.member
    wren/member.py:44:0: W0311: Bad indentation. Found 2 spaces, expected 4 (bad-indentation)
    wren/member.py:45:0: W0311: Bad indentation. Found 2 spaces, expected 4 (bad-indentation)
    wren/member.py:1:0: C0114: Missing module docstring (missing-module-docstring)
    wren/member.py:39:0: C0103: Constant name "weight" doesn't conform to UPPER_CASE naming style (invalid-name)
    wren/member.py:40:3: C0121: Comparison 'weight == None' should be 'weight is None' (singleton-comparison)
    wren/member.py:40:19: C0321: More than one statement on a single line (multiple-statements)
    wren/member.py:40:25: W1309: Using an f-string that does not have any interpolated variables (f-string-without-interpolation)
    wren/member.py:43:0: C0116: Missing function or method docstring (missing-function-docstring)
    wren/member.py:43:0: W0102: Dangerous default value [] as argument (dangerous-default-value)
    wren/member.py:43:18: W0621: Redefining name 'weight' from outer scope (line 39) (redefined-outer-name)
    wren/member.py:44:2: W0612: Unused variable 'status' (unused-variable)
    ************* Module wren.tenant
    wren/tenant.py:1:0: C0114: Missing module docstring (missing-module-docstring)
    wren/tenant.py:40:3: C0121: Comparison 'weight == None' should be 'weight is None' (singleton-comparison)
    wren/tenant.py:40:19: C0321: More than one statement on a single line (multiple-statements)
    wren/tenant.py:40:25: W1309: Using an f-string that does not have any interpolated variables (f-string-without-interpolation)
    wren/tenant.py:44:3: C0121: Comparison 'weight == None' should be 'weight is None' (singleton-comparison)
    wren/tenant.py:44:19: C0321: More than one statement on a single line (multiple-statements)
    wren/tenant.py:44:25: W1309: Using an f-string that does not have any interpolated variables (f-string-without-interpolation)

    ------------------------------------------------------------------
    Your code has been rated at 6.67/10 (previous run: 6.67/10, +0.00)
- id: jobs-python-flake8-pass
  origin: captured
  cause: none
  command: "flake8 . --count --exit-zero --statistics"
  log: |2
    ./juniper/campaign.py:28:25: E251 unexpected spaces around keyword / parameter equals
    ./juniper/campaign.py:28:27: E251 unexpected spaces around keyword / parameter equals
    ./juniper/campaign.py:29:3: F841 local variable 'region' is assigned to but never used
    ./juniper/campaign.py:29:3: E111 indentation is not a multiple of 4
    ./juniper/campaign.py:29:9: E225 missing whitespace around operator
    ./juniper/campaign.py:30:3: E111 indentation is not a multiple of 4
    ./juniper/campaign.py:34:13: E711 comparison to None should be 'if cond is None:'
    ./juniper/campaign.py:34:20: E701 multiple statements on one line (colon)
    ./juniper/campaign.py:34:28: F541 f-string is missing placeholders
    ./juniper/station.py:28:1: F401 're' imported but unused
    ./juniper/station.py:29:1: F401 'typing.List' imported but unused
    ./juniper/station.py:30:1: F401 'abc' imported but unused
    ./juniper/station.py:31:1: E741 ambiguous variable name 'l'
    ./juniper/station.py:31:6: E201 whitespace after '{'
    ./juniper/station.py:31:17: E231 missing whitespace after ':'
    ./juniper/station.py:31:19: E202 whitespace before '}'
    ./juniper/station.py:34:1: F401 'os' imported but unused
    ./juniper/station.py:34:1: F401 'sys' imported but unused
    ./juniper/station.py:34:1: E402 module level import not at top of file
    ./juniper/station.py:34:10: E401 multiple imports on one line
    ./juniper/station.py:35:1: F401 'json' imported but unused
    ./juniper/station.py:35:1: E402 module level import not at top of file
    ./juniper/tile.py:29:5: F821 undefined name 'build_course'
    ./juniper/tile.py:30:1: E722 do not use bare 'except'
    ./juniper/tile.py:35:13: E711 comparison to None should be 'if cond is None:'
    ./juniper/tile.py:35:20: E701 multiple statements on one line (colon)
    ./juniper/tile.py:35:28: F541 f-string is missing placeholders
    2     E111 indentation is not a multiple of 4
    1     E201 whitespace after '{'
    1     E202 whitespace before '}'
    1     E225 missing whitespace around operator
    1     E231 missing whitespace after ':'
    2     E251 unexpected spaces around keyword / parameter equals
    1     E401 multiple imports on one line
    2     E402 module level import not at top of file
    2     E701 multiple statements on one line (colon)
    2     E711 comparison to None should be 'if cond is None:'
    1     E722 do not use bare 'except'
    1     E741 ambiguous variable name 'l'
    6     F401 're' imported but unused
    2     F541 f-string is missing placeholders
    1     F821 undefined name 'build_course'
    1     F841 local variable 'region' is assigned to but never used
    27
- id: jobs-python-black
  origin: captured
  cause: code_error
  command: "black --check --diff ."
  log: |2
    --- {{ws}}/wren/badge.py	2026-12-30 04:57:03.982424+00:00
    +++ {{ws}}/wren/badge.py	2026-12-30 04:57:04.187303+00:00
    @@ -12,12 +12,12 @@
     # notes
     # notes
     # notes
     # notes
     # notes
    -def compute_roster(currency = []):
    -  title=1
    -  return currency
    +def compute_roster(currency=[]):
    +    title = 1
    +    return currency


     import os, sys
     import json
    »would reformat {{ws}}/wren/badge.py
    --- {{ws}}/wren/frame.py	2026-12-30 04:57:03.982512+00:00
    +++ {{ws}}/wren/frame.py	2026-12-30 04:57:04.189009+00:00
    @@ -13,12 +13,14 @@
     # notes
     # notes
     # notes
     # notes
     currency = 1
    -if currency == None: print(f"roster")
    +if currency == None:
    +    print(f"roster")


     import re
     from typing import List
     import abc
    -l = { 'currency':1 }
    +
    +l = {"currency": 1}
    would reformat {{ws}}/wren/frame.py

    Oh no! 💥 💔 💥
    2 files would be reformatted, 1 file would be left unchanged.
- id: jobs-python-isort
  origin: captured
  cause: code_error
  command: "isort --check-only --diff ."
  log: |2
    »ERROR: {{ws}}/marlin/receipt.py Imports are incorrectly sorted and/or formatted.
    --- {{ws}}/marlin/receipt.py:before	2026-12-30 04:57:04.239401
    +++ {{ws}}/marlin/receipt.py:after	2026-12-30 04:57:04.345396
    @@ -32,13 +32,15 @@
     # notes
     # notes
     # notes
    +import abc
     import re
     from typing import List
    -import abc
    +
     l = { 'slug':1 }


    +import abc
     import re
     from typing import List
    -import abc
    +
     l = { 'slug':1 }
    ERROR: {{ws}}/marlin/device.py Imports are incorrectly sorted and/or formatted.
    --- {{ws}}/marlin/device.py:before	2026-12-30 04:57:04.239488
    +++ {{ws}}/marlin/device.py:after	2026-12-30 04:57:04.346957
    @@ -32,11 +32,13 @@
     # notes
     # notes
     # notes
    +import abc
     import re
     from typing import List
    -import abc
    +
     l = { 'slug':1 }


    -import os, sys
     import json
    +import os
    +import sys
- id: jobs-python-precommit-flake8
  origin: captured
  cause: code_error
  command: "pre-commit run --all-files"
  log: |2
    check for error prints...................................................Passed
    check toml...........................................(no files to check)Skipped
    »flake8...................................................................Failed
    - hook id: flake8
    - exit code: 1

    »mosaic/receipt.py:18:13: E711 comparison to None should be 'if cond is None:'
    mosaic/receipt.py:18:20: E701 multiple statements on one line (colon)
    mosaic/receipt.py:18:28: F541 f-string is missing placeholders
    mosaic/receipt.py:22:13: E711 comparison to None should be 'if cond is None:'
    mosaic/receipt.py:22:20: E701 multiple statements on one line (colon)
    mosaic/receipt.py:22:28: F541 f-string is missing placeholders
    mosaic/segment.py:17:27: E251 unexpected spaces around keyword / parameter equals
    mosaic/segment.py:17:29: E251 unexpected spaces around keyword / parameter equals
    mosaic/segment.py:18:3: F841 local variable 'title' is assigned to but never used
    mosaic/segment.py:18:3: E111 indentation is not a multiple of 4
    mosaic/segment.py:18:8: E225 missing whitespace around operator
    mosaic/segment.py:19:3: E111 indentation is not a multiple of 4
    mosaic/segment.py:22:1: F401 'os' imported but unused
    mosaic/segment.py:22:1: F401 'sys' imported but unused
    mosaic/segment.py:22:1: E402 module level import not at top of file
    mosaic/segment.py:22:10: E401 multiple imports on one line
    mosaic/segment.py:23:1: F401 'json' imported but unused
    mosaic/segment.py:23:1: E402 module level import not at top of file

    codespell................................................................Passed
- id: jobs-python-precommit-black
  origin: captured
  cause: code_error
  command: "pre-commit run --all-files --show-diff-on-failure"
  log: |2
    check for error prints...................................................Passed
    check toml...........................................(no files to check)Skipped
    »black....................................................................Failed
    - hook id: black
    - files were modified by this hook

    »reformatted vesper/message.py
    reformatted vesper/report.py

    All done! ✨ 🍰 ✨
    2 files reformatted, 1 file left unchanged.

    codespell................................................................Passed
    pre-commit hook(s) made changes.
    If you are seeing this message in CI, reproduce locally with: `pre-commit run --all-files`.
    To run `pre-commit` as part of git workflow, use `pre-commit install`.
    All changes made by hooks:
    diff --git a/vesper/message.py b/vesper/message.py
    index 7e3018c..4cb1159 100644
    --- a/vesper/message.py
    +++ b/vesper/message.py
    @@ -3,9 +3,10 @@
     import re
     from typing import List
     import abc
    -l = { 'title':1 }

    +l = {"title": 1}

    -def validate_cursor(title = []):
    -  region=1
    -  return title
    +
    +def validate_cursor(title=[]):
    +    region = 1
    +    return title
    diff --git a/vesper/report.py b/vesper/report.py
    index 7e3018c..4cb1159 100644
    --- a/vesper/report.py
    +++ b/vesper/report.py
    @@ -3,9 +3,10 @@
     import re
     from typing import List
     import abc
    -l = { 'title':1 }

    +l = {"title": 1}

    -def validate_cursor(title = []):
    -  region=1
    -  return title
    +
    +def validate_cursor(title=[]):
    +    region = 1
    +    return title
- id: jobs-python-precommit-program
  origin: captured
  cause: missing_command
  command: "pre-commit run --all-files"
  log: |2
    check for error prints...................................................Passed
    check toml...........................................(no files to check)Skipped
    shfmt....................................................................Failed
    - hook id: shfmt
    - exit code: 1

    »Executable `shfmt` not found

    codespell................................................................Passed
  fix: ["sudo apt-get install -y shfmt"]
- id: jobs-python-precommit-pass
  origin: captured
  cause: none
  command: "pre-commit run --all-files -v"
  log: |2
    check for error prints...................................................Passed
    - hook id: check-errors
    - duration: 0s
    check toml...........................................(no files to check)Skipped
    - hook id: check-toml
    ruff.....................................................................Passed
    - hook id: ruff
    - duration: 0.01s

    quill/cursor.py:11:28: F541 [*] f-string without any placeholders
    quill/cursor.py:15:28: F541 [*] f-string without any placeholders
    quill/widget.py:11:28: F541 [*] f-string without any placeholders
    quill/widget.py:15:28: F541 [*] f-string without any placeholders
    Found 4 errors.
    [*] 4 fixable with `--fix`.

    codespell................................................................Passed
    - hook id: codespell
    - duration: 0.14s
- id: jobs-python-codespell
  origin: captured
  cause: code_error
  command: "codespell"
  log: |2
    »./cobalt/invoice.py:11: occured ==> occurred
    ./docs/ledger.md:11: recieve ==> receive
    ./docs/ledger.md:11: seperate ==> separate
- id: jobs-python-yamllint
  origin: captured
  cause: code_error
  command: "yamllint -f standard ."
  log: |2
    »./deploy/manifest.yml
      1:1       warning  missing document start "---"  (document-start)
      1:4       warning  truthy value should be one of [false, true]  (truthy)
      2:6       warning  too few spaces before comment: expected 2  (comments)
      2:7       warning  missing starting space in comment  (comments)
    »  4:1       error    duplication of key "priority" in mapping  (key-duplicates)
- id: jobs-python-yamllint-pass
  origin: captured
  cause: none
  command: "yamllint ."
  log: |2
    ./config/cart.yml
      1:1       warning  missing document start "---"  (document-start)
      1:1       warning  truthy value should be one of [false, true]  (truthy)
      1:5       warning  truthy value should be one of [false, true]  (truthy)
      2:12      warning  truthy value should be one of [false, true]  (truthy)
      2:15      warning  too few spaces before comment: expected 2  (comments)
      2:16      warning  missing starting space in comment  (comments)

    ./config/playlist.yml
      1:1       warning  missing document start "---"  (document-start)
      1:1       warning  truthy value should be one of [false, true]  (truthy)
      1:5       warning  truthy value should be one of [false, true]  (truthy)
      2:12      warning  truthy value should be one of [false, true]  (truthy)
      2:15      warning  too few spaces before comment: expected 2  (comments)
      2:16      warning  missing starting space in comment  (comments)

    ./config/album.yml
      1:1       warning  missing document start "---"  (document-start)
      1:1       warning  truthy value should be one of [false, true]  (truthy)
      1:5       warning  truthy value should be one of [false, true]  (truthy)
      2:12      warning  truthy value should be one of [false, true]  (truthy)
      2:15      warning  too few spaces before comment: expected 2  (comments)
      2:16      warning  missing starting space in comment  (comments)
- id: jobs-python-sphinx
  origin: captured
  cause: code_error
  command: "sphinx-build -W --keep-going -b html docs docs/_build"
  log: |2
    Running Sphinx v9.0.4
    loading translations [en]... done
    making output directory... done
    building [mo]: targets for 0 po files that are out of date
    writing output...
    building [html]: targets for 3 source files that are out of date
    updating environment: [new config] 3 added, 0 changed, 0 removed
    reading sources... [ 33%] errors
    reading sources... [ 67%] index
    reading sources... [100%] wallet

    looking for now-outdated files... none found
    pickling environment... done
    checking consistency... done
    preparing documents... done
    copying assets...
    copying static files...
    Writing evaluated template result to {{ws}}/docs/_build/_static/basic.css
    Writing evaluated template result to {{ws}}/docs/_build/_static/documentation_options.js
    Writing evaluated template result to {{ws}}/docs/_build/_static/language_data.js
    Writing evaluated template result to {{ws}}/docs/_build/_static/alabaster.css
    copying static files: done
    copying extra files...
    copying extra files: done
    copying assets: done
    writing output... [ 33%] errors
    writing output... [ 67%] index
    writing output... [100%] wallet

    »{{ws}}/docs/wallet.rst:43: WARNING: undefined label: 'tile-region' [ref.ref]
    generating indices... genindex done
    writing additional pages... search done
    dumping search index in English (code: en)... done
    dumping object inventory... done
    build finished with problems, 1 warning (with warnings treated as errors).
- id: jobs-python-sphinx-pass
  origin: captured
  cause: none
  command: "sphinx-build -b html docs build/html"
  log: |2
    Running Sphinx v9.0.4
    loading translations [en]... done
    making output directory... done
    WARNING: html_static_path entry '_static' does not exist
    building [mo]: targets for 0 po files that are out of date
    writing output...
    building [html]: targets for 3 source files that are out of date
    updating environment: [new config] 3 added, 0 changed, 0 removed
    reading sources... [ 33%] coupon
    reading sources... [ 67%] errors
    reading sources... [100%] index

    looking for now-outdated files... none found
    pickling environment... done
    checking consistency... done
    preparing documents... done
    copying assets...
    copying static files...
    Writing evaluated template result to {{ws}}/build/html/_static/basic.css
    Writing evaluated template result to {{ws}}/build/html/_static/documentation_options.js
    Writing evaluated template result to {{ws}}/build/html/_static/language_data.js
    Writing evaluated template result to {{ws}}/build/html/_static/alabaster.css
    copying static files: done
    copying extra files...
    copying extra files: done
    copying assets: done
    writing output... [ 33%] coupon
    writing output... [ 67%] errors
    writing output... [100%] index

    {{ws}}/docs/coupon.rst:6: WARNING: undefined label: 'cart-version' [ref.ref]
    generating indices... genindex done
    writing additional pages... search done
    dumping search index in English (code: en)... done
    dumping object inventory... done
    build succeeded, 2 warnings.

    The HTML pages are in build/html.
- id: jobs-python-mkdocs
  origin: captured
  cause: code_error
  command: "mkdocs build --strict"
  log: |2
    INFO    -  Cleaning site directory
    INFO    -  Building documentation to directory: {{ws}}/site
    INFO    -  The following pages exist in the docs directory, but are not included in the "nav" configuration:
      - errors.md
      - manifest.md
    »WARNING -  Doc file 'index.md' contains a link 'guide/invoice.md', but the target is not found among documentation files.

    Aborted with 1 warnings in strict mode!
- id: jobs-python-mkdocs-pass
  origin: captured
  cause: none
  command: "mkdocs build"
  log: |2
    INFO    -  Cleaning site directory
    INFO    -  Building documentation to directory: {{ws}}/site
    INFO    -  The following pages exist in the docs directory, but are not included in the "nav" configuration:
      - errors.md
      - permit.md
    WARNING -  Doc file 'index.md' contains a link 'guide/route.md', but the target is not found among documentation files.
    INFO    -  Documentation built in 0.10 seconds
- id: jobs-python-generated
  origin: captured
  cause: code_error
  command: "python scripts/gen_lease.py && git diff --exit-code"
  log: |2
    wrote acme/lease_schema.py
    »diff --git a/acme/lease_schema.py b/acme/lease_schema.py
    index 9af9318..597187b 100644
    --- a/acme/lease_schema.py
    +++ b/acme/lease_schema.py
    @@ -1,3 +1,4 @@
     FIELDS = [
         'priority',
    +    'currency',
     ]
- id: jobs-python-pip-requires-python
  origin: captured
  cause: runtime_version
  command: "pip install -e ."
  log: |2
    Looking in indexes: https://example.org/simple
    Looking in links: {{home}}/wheels
    Obtaining file://{{ws}}
      Installing build dependencies: started
      Installing build dependencies: finished with status 'done'
      Checking if build backend supports build_editable: started
      Checking if build backend supports build_editable: finished with status 'done'
      Getting requirements to build editable: started
      Getting requirements to build editable: finished with status 'done'
      Preparing editable metadata (pyproject.toml): started
      Preparing editable metadata (pyproject.toml): finished with status 'done'
    INFO: pip is looking at multiple versions of orbit to determine which version is compatible with other requirements. This could take a while.
    »ERROR: Package 'orbit' requires a different Python: 3.11.7 not in '>=3.13'
  fix: ["pyenv install 3.13"]
- id: jobs-python-pip-pass
  origin: captured
  cause: none
  command: "pip install --target vendor -r requirements.txt"
  log: |2
    Looking in indexes: https://example.org/simple
    Looking in links: {{home}}/wheels
    Collecting requests[fast,security]==2.32.0 (from -r requirements.txt (line 1))
      Downloading requests-2.32.0-py3-none-any.whl (63 kB)
         ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━ 63.7/63.7 kB 85.0 MB/s eta 0:00:00
    Collecting urllib3<2 (from -r requirements.txt (line 2))
      Downloading urllib3-1.26.20-py2.py3-none-any.whl (144 kB)
         ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━ 144.2/144.2 kB 108.6 MB/s eta 0:00:00
    Collecting exceptiongroup (from -r requirements.txt (line 3))
      Downloading exceptiongroup-1.3.2-py3-none-any.whl (16 kB)
    WARNING: requests 2.32.0 does not provide the extra 'fast'
    Collecting charset-normalizer<4,>=2 (from requests[fast,security]==2.32.0->-r requirements.txt (line 1))
      Downloading charset_normalizer-3.5.3-cp311-cp311-manylinux1_x86_64.manylinux_2_28_x86_64.manylinux_2_5_x86_64.whl (263 kB)
         ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━ 263.4/263.4 kB 154.0 MB/s eta 0:00:00
    Collecting idna<4,>=2.5 (from requests[fast,security]==2.32.0->-r requirements.txt (line 1))
      Downloading idna-3.22-py3-none-any.whl (70 kB)
         ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━ 70.7/70.7 kB 69.4 MB/s eta 0:00:00
    Collecting certifi>=2017.4.17 (from requests[fast,security]==2.32.0->-r requirements.txt (line 1))
      Downloading certifi-2026.10.19.post1-py3-none-any.whl (134 kB)
         ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━ 134.0/134.0 kB 90.1 MB/s eta 0:00:00
    Processing {{home}}/wheels/typing_extensions-4.16.0-py3-none-any.whl (from exceptiongroup->-r requirements.txt (line 3))
    WARNING: The candidate selected for download or install is a yanked version: 'requests' candidate (version 2.32.0 at https://example.org/packages/24/e8/09e8d662a9675a4e4f5dd7a8e6127b463a091d2703ed931a64aa66d00065/requests-2.32.0-py3-none-any.whl (from https://example.org/simple/requests/) (requires-python:>=3.8))
    Reason for being yanked: Yanked due to conflicts with CVE-2024-35195 mitigation
    Installing collected packages: urllib3, typing-extensions, idna, charset-normalizer, certifi, requests, exceptiongroup
    Successfully installed certifi-2026.10.19.post1 charset-normalizer-3.5.3 exceptiongroup-1.3.2 idna-3.22 requests-2.32.0 typing-extensions-4.16.0 urllib3-1.26.20
