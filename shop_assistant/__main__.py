from shop_assistant.cli import main

main()
