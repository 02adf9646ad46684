"""What any package may need and none owns: waking a worker, locks, folders, SQL helpers and model fields."""
