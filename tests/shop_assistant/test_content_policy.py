def test_only_staff_pages_may_evaluate_and_none_may_run_inline_scripts(client, db):
    assert "unsafe" not in client.get("/")["Content-Security-Policy"]
    assert "script-src 'self' 'unsafe-eval'" in client.get("/admin/login/")["Content-Security-Policy"].split("; ")
