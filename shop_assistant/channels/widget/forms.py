from django import forms


class BrowserForm(forms.Form):
    token = forms.RegexField(r"\A[0-9a-f]{32}\Z")


class CustomerForm(forms.Form):
    """Exactly as the storefront signed it."""

    customer = forms.CharField(max_length=255, strip=False)
    signed_at = forms.CharField(max_length=12)
    email = forms.CharField(max_length=254, strip=False, required=False)
    signature = forms.CharField(max_length=64)


class PageForm(forms.Form):
    named = forms.CharField(max_length=255, required=False)
    url = forms.URLField(max_length=2000, required=False, assume_scheme="https")
