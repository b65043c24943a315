"""The Windows installer and portable zip."""
