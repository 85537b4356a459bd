package main

import (
	"fmt"

	"undercup/store"
)

type backupCommand struct {
	Dir string `arg:"" help:"A new folder for the copy."`
	places
}

func (c *backupCommand) Run() error {
	if err := store.Backup(c.Data, c.HostKey, c.Dir); err != nil {
		return err
	}
	fmt.Printf("The host key and the database are in %s. Keep it private.\n", c.Dir)
	return nil
}
