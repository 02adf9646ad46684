"""Pictures in the chat: payment slips, photos of damage, and photos from staff."""
