package seats

import (
	"errors"
	"sync"

	"dango/model/engine"
	"dango/model/engine/network"
	"dango/model/engine/puct"
)

var errNoNetwork = errors.New("the computer needs a KataGo g170 network to play Go: give --net FILE, or set net in settings.toml")

// loaded is the network last read, which both seats and later games share.
var loaded struct {
	sync.Mutex
	path string
	net  *network.Network
}

// Network returns the network in a file.
func Network(path string) (*network.Network, error) {
	if path == "" {
		return nil, errNoNetwork
	}
	loaded.Lock()
	defer loaded.Unlock()
	if loaded.path != path {
		net, err := network.Load(path)
		if err != nil {
			return nil, err
		}
		loaded.path, loaded.net = path, net
	}
	return loaded.net, nil
}

// GoPlayer returns the computer at a level, which must exist. It reads the network at its first turn.
func GoPlayer(level int, s engine.Settings) *puct.Player {
	return puct.New(func() (*network.Network, error) { return Network(s.Net) }, goSkills[level], s)
}
