caveat: Rules only.
