#!/usr/bin/env python
from shop_assistant.cli import main

if __name__ == "__main__":
    main()
