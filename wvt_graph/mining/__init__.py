"""The stages that turn videos into events and topics: arrays in, arrays out."""
