"""The kinds of content that neither the rules nor the campaign define."""
