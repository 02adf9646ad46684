"""What any package may need and none owns: waking a worker, locks, SQL helpers and model fields."""
