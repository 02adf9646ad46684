"""This product beside Mem0, in one run, with the same Postgres, embedder and turns."""
