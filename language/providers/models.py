from infrastructure.fields import AddressValidator

__all__ = ["AddressValidator"]
