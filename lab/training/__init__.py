"""Tunes the retriever and the cross-encoder. It needs PyTorch, and is not in the wheel."""
