"""The league's weekly newspaper. An issue is worked out from the results whenever it is read."""

from gridiron.league.newspaper.issue import Issue, Story, latest_date, latest_issue, read_issue

__all__ = ["Issue", "Story", "latest_date", "latest_issue", "read_issue"]
