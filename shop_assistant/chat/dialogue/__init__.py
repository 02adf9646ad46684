"""Acting on what a message means, and wording an answer with no model."""
