package store

// HostKey returns the fingerprint of the host key that this database's players
// know, or nothing before the first start.
func (s *Store) HostKey() (string, error) { return hostKeyOf(s.reads) }

func hostKeyOf(db *statements) (fingerprint string, err error) {
	err = db.query(`SELECT fingerprint FROM host_key`).one(nil, &fingerprint)
	return fingerprint, err
}

// RememberHostKey replaces the fingerprint that HostKey returns.
func (s *Store) RememberHostKey(fingerprint string) error {
	if known, err := s.HostKey(); err != nil || known == fingerprint {
		return err
	}
	return s.write(func(tx *statements) error {
		return tx.exec(`REPLACE INTO host_key (one, fingerprint) VALUES (1, ?)`, fingerprint)
	})
}
