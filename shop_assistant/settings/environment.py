import os

import environ

# The matrices here are small, and every idle BLAS thread costs memory and spins a core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

env = environ.Env()
# Compose files and shells pass a variable that was left out as an empty one.
env.ENVIRON = {name: value for name, value in os.environ.items() if value}
