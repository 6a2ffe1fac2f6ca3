from tripdesk_planner.checkup import checks
from tripdesk_planner.settings import PlannerSettings


def test_half_of_qweathers_settings_is_a_warning_and_no_key_is_shown():
    findings = list(checks(PlannerSettings(_env_file=None, qweather_key="hush", amap_key="hush")))
    assert findings[0].state == "warning"
    assert "AMap." in str(findings[1])
    assert "hush" not in str(findings)
