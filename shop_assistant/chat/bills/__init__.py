"""What shoppers and staff are told about a bill. The rules of selling are in `sales`."""
