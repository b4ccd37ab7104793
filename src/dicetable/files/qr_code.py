def qr_image(link: str) -> str:
    """A QR code, as the address of an SVG image."""
    import segno

    return segno.make_qr(link).svg_data_uri(border=3, light="#fff", omitsize=True)
