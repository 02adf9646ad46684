from infrastructure.fields import EncryptedField

__all__ = ["EncryptedField"]
