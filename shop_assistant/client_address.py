from django.http import HttpRequest


def client_address(request: HttpRequest) -> str:
    """Behind a trusted proxy, uvicorn has already put the visitor's own address here."""
    return str(request.META.get("REMOTE_ADDR", ""))
