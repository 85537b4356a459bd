package player

import (
	"crypto/sha256"
	"encoding/binary"
	"strconv"
	"strings"
)

// No word has more than six letters, which leaves room for three digits.
var (
	adjectives = strings.Fields(`
		able agile airy alert amber ample arctic artful azure balmy blithe bold bouncy brainy brave breezy
		bright brisk bubbly busy calm candid canny cheeky cheery chirpy civil clever cloudy cobalt cool copper
		coral cosmic cosy crafty crisp curly dainty dapper daring dawn deft dewy dreamy dusky eager early
		earthy easy elfin epic fabled fair fancy feisty fiery fine fleet fluffy fond frank free fresh
		frosty fuzzy gentle giddy gifted glad glossy golden grand groovy handy happy hardy hazel hearty heroic
		honest humble icy indigo inky ivory jade jaunty jazzy jolly jovial joyful keen kind leafy lilac
		lithe lively lofty loyal lucid lucky lunar mellow merry mighty mild minty misty modest mossy mystic
		natty neat nifty nimble noble olive peppy perky placid plucky plush poised polar polite proud quick
		quiet quirky rapid rare ready regal robust rosy roving royal ruby rustic rusty sage sandy savvy
		serene sharp shiny shrewd shy silent silky sleek sleepy sly smart smooth snappy snowy snug solar
		sonic speedy spicy spry starry steady stoic stormy sturdy suave subtle sunny super swift tawny teal
		tidy tiny toasty tricky trusty upbeat urbane velvet violet vivid warm wavy wild wily windy wise
		witty woolly wry zany zesty zippy`)
	animals = strings.Fields(`
		alpaca ant auk avocet badger bat beagle bear bee beetle bison bobcat bongo bream bunny camel
		canary carp cat chick cicada civet clam cobra cod collie colt condor conger coot corgi coyote
		crab crane crow cub cuckoo curlew deer dingo dodo dove dragon drake duck dunlin eagle eel
		egret eider eland elk emu ermine falcon fawn fennec ferret finch foal fox frog gannet gecko
		gerbil gibbon goat goose gopher grebe grouse gull guppy hare hawk hen heron hippo hoopoe hornet
		horse hound husky ibex ibis iguana impala jackal jaguar jay kite kitten kiwi koala koi krill
		kudu lamb lark lemur limpet linnet lion lizard llama loris lynx macaw magpie manta mantis marlin
		marmot marten merlin mink minnow mole moose moth mouse myna newt ocelot okapi orca oriole oryx
		osprey otter owl oyster panda parrot perch petrel pigeon pika pike pipit plover pony poodle possum
		prawn puffin puma pup python quail quokka rabbit raven ray rhino robin sable salmon seal shrike
		shrimp siskin skink sloth snail snipe sprat squid stag stoat stork swan tabby tapir tern tetra
		thrush tiger toucan trout tuna turtle vicuna vole walrus weasel whale wigeon wolf wombat wren yak zebra`)
)

// plainAttempts is how many of a seed's names come without digits.
const plainAttempts = 2

// MadeUpName returns a name such as sly-otter, always the same for one seed and
// attempt. Attempts count from 0, and later ones end in a number.
func MadeUpName(seed string, attempt int) string {
	sum := sha256.Sum256(strconv.AppendInt([]byte(seed+"\n"), int64(attempt), 10))
	pick := func(nth, among int) int { return int(binary.BigEndian.Uint64(sum[8*nth:]) % uint64(among)) }
	name := adjectives[pick(0, len(adjectives))] + "-" + animals[pick(1, len(animals))]
	if attempt >= plainAttempts {
		name += strconv.Itoa(100 + pick(2, 900))
	}
	return name
}
