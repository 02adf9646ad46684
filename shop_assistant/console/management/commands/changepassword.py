from typing import Any

from axes.utils import reset as lift_lockout
from django.contrib.auth.management.commands import changepassword


class Command(changepassword.Command):
    help = "Sets a new password for a member of staff, and lets them try again if they were locked out."

    def handle(self, *args: Any, **options: Any) -> Any:
        done = super().handle(*args, **options)
        lift_lockout(username=options["username"])
        return done
