"""Access to a stream ends with the token, the sign-in or the project's being public."""

import httpx
import pytest

from tests.support.commits import proof


@pytest.mark.parametrize("route", ["/events", "/submissions/{}/events"])
@pytest.mark.parametrize("way", ["token", "cookie"])
def test_revoking_a_token_ends_its_streams(project, route, way):
    submission = project.send(proof("P.ec"))
    wanted = {"name": "reader", "scope": "read", "project": project.name}
    token = project.user.request("POST", "/tokens", json=wanted).json()
    with httpx.Client(base_url=f"{project.api.url}/api/v1", timeout=60) as reader:
        if way == "token":
            reader.headers["Authorization"] = f"Bearer {token['token']}"
        else:
            reader.post("/session", json={"token": token["token"]}, headers={"X-Lanewise-Request": "1"})
        with reader.stream("GET", route.format(submission.id), params={"seconds": 300}) as stream:
            lines = stream.iter_lines()
            assert next(lines) == "event: submission"
            project.user.request("DELETE", f"/tokens/{token['id']}")
            project.user.request("POST", f"/submissions/{submission.id}/cancel")
            assert not any('"cancelled":true' in line.replace(" ", "") for line in lines)


def test_making_a_project_private_ends_a_strangers_stream(project):
    submission = project.send(proof("P.ec"))
    project.user.request("PATCH", f"/projects/{project.name}/settings", json={"public": True})
    with httpx.stream("GET", f"{project.api.url}/api/v1/submissions/{submission.id}/events", timeout=60) as stream:
        lines = stream.iter_lines()
        assert next(lines) == "event: submission"
        project.user.request("PATCH", f"/projects/{project.name}/settings", json={"public": False})
        project.user.request("POST", f"/submissions/{submission.id}/cancel")
        assert "event: end" not in list(lines)
