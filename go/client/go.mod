// A client that was written for the published module. Only the last line is new.
module client

go 1.19

require github.com/ethereum/c-kzg-4844/v2 v2.1.8

replace github.com/ethereum/c-kzg-4844/v2 => ../ckzg
