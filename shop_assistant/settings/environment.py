import os

import environ

env = environ.Env()
# Compose files and shells pass a variable that was left out as an empty one.
env.ENVIRON = {name: value for name, value in os.environ.items() if value}
